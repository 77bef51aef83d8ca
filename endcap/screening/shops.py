"""Import files for shops. They only ever name collections and tags that Endcap made."""

import re
from pathlib import Path

import pandas as pd

from endcap import spreadsheet
from endcap.screening.releases import Channel, Placed
from endcap.screening.settings import PublishSettings
from endcap.screening.shelf import Product, Shelf

SHOPIFY = "shopify-custom-collections.csv"  # Matrixify tells the kind of a CSV file by its name.
WOOCOMMERCE = "woocommerce-tags.csv"
_SHOPIFY_COLUMNS = [
    *("Handle", "Command", "Title", "Sort Order", "Published"),
    *("Product: Handle", "Product: Command", "Product: Position"),
]
_TAG_SEPARATOR = re.compile(r"(?<!\\),")  # WooCommerce writes a comma within a tag as \,


def placed(earlier: dict[str, Placed], channels: list[Channel], prefix: str) -> dict[str, Placed]:
    """Any release may be the last that a shop imported, so removals are reckoned from all of them."""
    everything = dict(earlier)
    for channel in channels:
        name = prefix + channel.slug
        handles = earlier[name].handles if name in earlier else {}
        handles = handles | {product.id: product.handle for product in channel.products}
        everything[name] = Placed(title=channel.title, handles=handles)
    return everything


def write(
    folder: Path, channels: list[Channel], placed: dict[str, Placed], shelf: Shelf, settings: PublishSettings
) -> list[str]:
    """Write the files that bring a shop to `channels`, and return the names of those that have rows."""
    named = {settings.prefix + channel.slug: channel for channel in channels}
    tables = {
        SHOPIFY: pd.DataFrame(_shopify(named, placed, settings.shopify_visible), columns=_SHOPIFY_COLUMNS),
        WOOCOMMERCE: pd.DataFrame(_woocommerce(named, placed, shelf), columns=["ID", "Tags"]),
    }
    for name, table in tables.items():
        spreadsheet.write_csv(folder / name, table)
    return [name for name, table in tables.items() if len(table)]


def can_tag(product: Product) -> bool:
    # The importer replaces a product's tags, so they must be known. It would take any ID for one of its own.
    return product.shop_id.isdecimal() and product.tags is not None


def _shopify(channels: dict[str, Channel], placed: dict[str, Placed], visible: bool) -> list[list[str]]:
    rows = []
    for name in dict.fromkeys([*channels, *placed]):
        channel = channels.get(name)
        handles = dict.fromkeys(product.handle for product in channel.products) if channel else {}
        title = channel.title if channel else placed[name].title
        collection = [name, "MERGE", title, "Manual", "TRUE" if channel and visible else "FALSE"]
        removed = sorted(set(placed[name].handles.values()) - {*handles, ""})
        rows += [[*collection, handle, "DELETE", ""] for handle in removed]
        for position, handle in enumerate(filter(None, handles), start=1):
            rows.append([*collection, handle, "MERGE", str(position)])
    return rows


def _woocommerce(channels: dict[str, Channel], placed: dict[str, Placed], shelf: Shelf) -> list[list[str]]:
    ours: dict[str, list[str]] = {id: [] for earlier in placed.values() for id in earlier.handles}
    for name, channel in channels.items():
        for member in channel.products:
            ours[member.id].append(name)
    rows = []
    for id in sorted(ours):
        if id in shelf and can_tag(product := shelf[id]):
            tags = (tag.strip() for tag in _TAG_SEPARATOR.split(product.tags or ""))
            theirs = [tag for tag in tags if tag and tag not in placed]
            rows.append([product.shop_id, ", ".join(theirs + ours[id])])
    return rows
