"""Publishing the decisions as a release, and going back one."""

from datetime import UTC, datetime
from pathlib import Path

import pandas as pd

from endcap import params, paths, spreadsheet, text
from endcap.errors import EndcapError
from endcap.screening import changes, memory, releases, rounds, shelf, shops, store
from endcap.screening.carryover import lineup
from endcap.screening.changes import Published
from endcap.screening.releases import Record, Release
from endcap.screening.settings import PublishSettings
from endcap.screening.shelf import Shelf

_FLAT_COLUMNS = [
    *("channel_id", "slug", "channel_title", "position"),
    *("product_id", "title", "kind", "brand", "price", "primary"),
]


def publish(workspace: Path = Path()) -> Published:
    """Write the approved channels of every round as a new release, and make it live."""
    workspace = Path(workspace)
    settings = params.load(workspace).publish
    with store.writing(workspace, paths.RELEASES):
        known = memory.recall(workspace)
        if known.latest is None:
            raise EndcapError(f"there is no round in {workspace / paths.SCREENING}. Run `dvc repro` first.")
        live, folders = releases.live(workspace), store.folders(workspace / paths.RELEASES)
        placed = releases.record(workspace, folders[-1].name).placed if folders else {}
        ids = {id for channel in known.channels.values() for id in (*channel.products, *channel.verdicts)}
        products = shelf.read(workspace, ids.union(*(earlier.handles for earlier in placed.values())))
        channels = _approved(known, products, known.latest.limits)
        held_back = changes.held_back(known, products, known.latest.limits)
        if not channels and not live:
            sheet = workspace / paths.SCREENING / known.latest.name / rounds.CHANNELS
            advice = f"no channel is ready to publish. Type approve in the decision column of {sheet}."
            raise EndcapError("\n".join([*changes.listing(held_back), advice]))

        placed, models = shops.placed(placed, channels, settings.prefix), releases.model_digests(workspace)
        members = [products[product.id] for channel in channels for product in channel.products]
        content = text.digest(repr((channels, members, settings, models)))
        if live and releases.record(workspace, live.id).content == content:
            headline = f"Nothing has changed. Release {live.id} stays live."
            return Published(live.id, releases.folder(workspace, live.id), headline, held_back=held_back)

        release = Release(
            id=store.next_name(workspace / paths.RELEASES),
            created=datetime.now(UTC).isoformat(timespec="seconds"),
            round=known.latest.name,
            previous=live.id if live else None,
            channels=channels,
        )
        record = Record(content=content, settings=settings.model_dump(), models=models, placed=placed)
        imports = _write(workspace, release, record, products, live)
        releases.point_at(workspace, release.id)

    folder = releases.folder(workspace, release.id)
    untagged = {product.id for product in members if product.shop_id and not shops.can_tag(product)}
    size = changes.count(len(channels), "channel")
    return Published(
        release.id,
        folder,
        f"Release {release.id} is live: {size} in {folder / releases.CHANNELS}",
        changes.between(live.channels if live else [], channels),
        held_back,
        _import_steps(folder, imports, settings, len(untagged)),
    )


def rollback(workspace: Path = Path()) -> Published:
    """Make the release before the live one live again. No release and no decision is changed."""
    workspace = Path(workspace)
    params.load(workspace)  # Only a workspace has one.
    with store.writing(workspace, paths.RELEASES):
        live = releases.live(workspace)
        if live is None:
            raise EndcapError("nothing has been published, so there is nothing to roll back.")
        if live.previous is None:
            raise EndcapError(f"{live.id} is the first release. Change the sheets and publish again instead.")
        previous = releases.load(workspace, live.previous)
        releases.point_at(workspace, previous.id)
    return Published(
        previous.id,
        releases.folder(workspace, previous.id),
        f"Release {previous.id} is live again, with {changes.count(len(previous.channels), 'channel')}.",
        changes.between(live.channels, previous.channels),
        next_steps=[
            f"If your shop imported {live.id}, import its file from "
            f"{releases.folder(workspace, live.id) / releases.UNDO}.",
            "The sheets are as they were: correct them before you publish again.",
        ],
    )


def _approved(known: memory.Memory, products: Shelf, limits: rounds.Limits) -> list[releases.Channel]:
    channels = []
    for channel in sorted(known.channels.values(), key=lambda channel: -channel.score):
        ids = lineup(channel, products, limits)
        if channel.decision != "approve" or len(ids) < limits.min_products:
            continue
        members = [
            releases.Product(
                **products[id]._asdict(), kind=channel.kinds[id], pinned=channel.verdicts[id] == "pin"
            )
            for id in ids
        ]
        primary = channel.primary if channel.primary in ids and not members[0].pinned else ids[0]
        names = channel.model_dump(include={"id", "slug", "season"})
        channels.append(
            releases.Channel(**names, title=channel.name, primary_product_id=primary, products=members)
        )
    return channels


def _write(
    workspace: Path, release: Release, record: Record, products: Shelf, live: Release | None
) -> list[str]:
    rows = [
        (
            *(channel.id, channel.slug, channel.title, position, product.id, product.title, product.kind),
            *(product.brand, product.price, product.id == channel.primary_product_id),
        )
        for channel in release.channels
        for position, product in enumerate(channel.products, start=1)
    ]
    earlier = store.folders(workspace / paths.RELEASES)[-1:]
    with store.creating(releases.folder(workspace, release.id)) as scratch:
        release.save(scratch / releases.CHANNELS)
        record.save(scratch / releases.RECORD)
        spreadsheet.write_csv(scratch / releases.FLAT, pd.DataFrame(rows, columns=_FLAT_COLUMNS))
        imports = shops.write(scratch, release.channels, record.placed, products, _settings(record))
        if live:
            # The earlier release's own files don't know what this one adds.
            settings = _settings(releases.record(workspace, live.id))
            shops.write(scratch / releases.UNDO, live.channels, record.placed, products, settings)
            earlier.append(releases.folder(workspace, live.id))
        releases.add_models(workspace, record.models, scratch, earlier)
        for path in scratch.rglob("*"):
            if path.is_file():
                path.chmod(path.stat().st_mode & ~0o222)
    return imports


def _settings(record: Record) -> PublishSettings:
    known = {name: value for name, value in record.settings.items() if name in PublishSettings.model_fields}
    return PublishSettings.model_validate(known)


def _import_steps(folder: Path, imports: list[str], settings: PublishSettings, untagged: int) -> list[str]:
    shopify, woocommerce = shops.SHOPIFY in imports, shops.WOOCOMMERCE in imports
    steps = {
        f"Shopify: import {folder / shops.SHOPIFY} with Matrixify.": shopify,
        "  That hides all of Endcap's collections. To show them, set publish.shopify_visible in params.yaml "
        "and publish again.": shopify and not settings.shopify_visible,
        f'WooCommerce: import {folder / shops.WOOCOMMERCE} with "Update existing products" on.': woocommerce,
        "  It sets tags from your catalogue export: rebuild first if they have changed.": woocommerce,
        f"WooCommerce: {changes.count(untagged, 'product')} can't be tagged without wiping their tags. "
        "Export the catalogue with its Tags column.": bool(untagged),
    }
    return [step for step, applies in steps.items() if applies]
