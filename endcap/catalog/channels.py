"""The shop's own channels, matched to the catalogue."""

import re
from collections import Counter
from collections.abc import Sequence

import pandas as pd

from endcap import text
from endcap.catalog import source as sources
from endcap.catalog.cleaning import plain, tidy
from endcap.catalog.columns import key, keys
from endcap.catalog.loading import File
from endcap.catalog.reading import Reading
from endcap.catalog.settings import CatalogSettings
from endcap.catalog.source import Bad
from endcap.catalog.table import Header, open_table

NAMES = {
    "channel_id": "channel id, collection id",
    "title": "channel title, title, channel, channel name, collection, scene, name",
    "product_id": "product id, item id, product, sku, asin, handle",
}
UNKNOWN_PRODUCT = "product not in the catalogue"


def read_channels(reading: Reading, settings: CatalogSettings) -> tuple[pd.DataFrame, list[File]]:
    """One row for each product of each channel, and how the file was read, if there is one."""
    if settings.channels is None:
        return pd.DataFrame(columns=list(NAMES), dtype="str"), []
    file = File(sources.label(settings.channels))
    rows = _rows(settings.channels, settings, file)
    ids = _known_ids(reading)
    titles = _titles([row for _, row in rows])
    members = set()
    for line, row in rows:
        title = titles.get(_channel_id(row))
        # pandas saves whole numbers as 12.0 if their column has a gap.
        product = ids.get(row["product_id"]) or ids.get(row["product_id"].removesuffix(".0"))
        if title is None:
            file.reject(line, "no title", row)
        elif product is None:
            file.reject(line, UNKNOWN_PRODUCT, row)
        else:
            members.add((_channel_id(row), title, product))
            file.usable += 1
    file.rows = file.usable + len(file.rejects)
    return pd.DataFrame(sorted(members), columns=list(NAMES), dtype="str"), [file]


def _channel_id(row: dict[str, str]) -> str:
    return row["channel_id"] or f"shop-{text.digest(text.key(row['title']))}"


def _titles(rows: list[dict[str, str]]) -> dict[str, str]:
    """Each channel's commonest title: it may be written only once, or in several spellings."""
    counts = Counter((_channel_id(row), row["title"]) for row in rows if text.key(row["title"]))
    return dict(sorted(counts, key=lambda pair: (counts[pair], pair)))


def _rows(location: str, settings: CatalogSettings, file: File) -> list[tuple[int, dict[str, str]]]:
    header = Header(_positions, ["title", "product_id"])
    rows = []
    with sources.opened(location, settings) as source:
        file.format, names, lines = open_table(source, header)
        positions = _positions(names)
        for line in lines:
            if isinstance(line.cells, Bad):
                file.reject(line.number, *line.cells)
                continue
            row = dict.fromkeys(NAMES, "") | {field: tidy(line.cells[at]) for field, at in positions.items()}
            rows.append((line.number, row | {"title": plain(row["title"])}))
    return rows


def _positions(names: Sequence[str]) -> dict[str, int]:
    present = [key(name) for name in names]
    found = {field: [name for name in keys(listed) if name in present] for field, listed in NAMES.items()}
    return {field: present.index(matches[0]) for field, matches in found.items() if matches}


def _known_ids(reading: Reading) -> dict[str, str]:
    """Everything that a channel may call a product: its SKU, a variant's or a duplicate's id, or its own."""
    products = reading.table.select(["id", "sku"]).to_pandas()
    with_sku = products[products.sku != ""].drop_duplicates("sku", keep=False)
    own = products.id.tolist()
    by_sku = dict(zip(with_sku.sku, with_sku.id, strict=True))
    ids = by_sku | reading.aliases | dict(zip(own, own, strict=True))
    # A spreadsheet saves 00123 as 123.
    padded = {name: name.lstrip("0") for name in ids if re.fullmatch("0+[1-9][0-9]*", name)}
    claims = Counter(padded.values())
    return {short: ids[name] for name, short in padded.items() if claims[short] == 1} | ids
