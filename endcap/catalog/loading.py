"""One file's rows as a table of products, before duplicates are looked for."""

import json
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import orjson
import pyarrow as pa
import pyarrow.compute as pc

from endcap import cores, text
from endcap.catalog import columns, flags, formats, prices, variants
from endcap.catalog import source as sources
from endcap.catalog.cleaning import tidy
from endcap.catalog.product import Converter, Product, fault
from endcap.catalog.settings import CatalogSettings
from endcap.catalog.source import Bad, Row, Unreadable
from endcap.catalog.table import Header

TEXT, TEXTS = pa.large_string(), pa.large_list(pa.large_string())
COLUMNS = {
    **dict.fromkeys(("id", "title", "brand", "mpn", "category", "description"), TEXT),
    **dict.fromkeys(("features", "attributes"), TEXTS),
    "price": pa.float64(),
    **dict.fromkeys(("in_stock", "published"), pa.bool_()),
    "image_url": TEXT,
    "images": TEXTS,
    **dict.fromkeys(("ocr_text", "age", "gender", "season", "handle", "sku", "shop_id", "tags"), TEXT),
}
# Two rows that agree in these, and in title and price, describe the same product.
CONTENT = ("brand", "mpn", "category", "description", "features", "attributes", "image_url", "images",
           "ocr_text", "age", "gender", "season", "sku", "barcode")  # fmt: skip
BATCH_ROWS = 5_000
CELL_CHARACTERS = 32_000  # What a spreadsheet can show of a rejected row.

_WORKING = {"price": TEXT, "figures": TEXTS, "aliases": TEXTS, "line": pa.int64(), "content": TEXT}
_ROW = pa.struct(COLUMNS | _WORKING)
_DEFAULTS = {TEXT: "", TEXTS: [], pa.bool_(): True}
_NO_TITLE_ADVICE = "Name the column of product titles in catalog.columns.title."


class Reject(NamedTuple):
    file: str
    line: int
    reason: str
    row: str


@dataclass
class File:
    """How a file was read."""

    name: str
    format: str = ""
    shop: str = ""
    names: dict[str, None] = field(default_factory=dict)  # All its columns, in order.
    columns: dict[str, list[str]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    unknown_flags: dict[str, set[str]] = field(default_factory=dict)
    rejects: list[Reject] = field(default_factory=list)
    usable: int = 0  # Products, duplicates included.
    rows: int = 0  # Those and the unusable rows.

    def reject(self, line: int, reason: str, row: Any) -> None:
        shown = row if isinstance(row, str) else _printed(row)
        shown = shown[:CELL_CHARACTERS].rstrip("\r\n").encode(errors="backslashreplace").decode()
        self.rejects.append(Reject(self.name, line, reason, shown))

    def extend(self, part: File) -> None:
        self.shop = self.shop or part.shop
        self.names |= part.names
        self.notes += [note for note in part.notes if note not in self.notes]
        self.rejects += part.rejects
        for name, found in part.columns.items():
            self.columns[name] = list(dict.fromkeys(self.columns.get(name, []) + found))
        for column, words in part.unknown_flags.items():
            self.unknown_flags.setdefault(column, set()).update(words)


class _Part(NamedTuple):
    file: File
    batches: list[pa.RecordBatch]
    unfolded: list[Product]  # Rows whose product or variants may be in another part.


def load(location: str, settings: CatalogSettings) -> tuple[File, pa.Table]:
    file = File(sources.label(location))
    folder = None if sources.is_url(location) else Path(location).expanduser().parent
    header = Header(lambda names: columns.fields(names, settings.columns), ["title"], _NO_TITLE_ADVICE)
    with sources.opened(location, settings) as source:
        file.format, rows = formats.rows(source, header, settings)
        parts = rows.parts(BATCH_ROWS) if isinstance(rows, formats.JsonLines) else [rows]
        batches, unfolded = [], []
        for part in cores.spread(partial(_load_part, file.name, settings, folder), parts):
            file.extend(part.file)
            # Copied into Arrow's own memory, which it can give back column by column.
            batches += [pa.concat_batches([batch]) for batch in part.batches]
            unfolded += part.unfolded
        batches += as_batches(_usable(variants.fold(unfolded), file))
        file.notes += flags.notes(file.unknown_flags)
        table = tabulate(batches, file, settings)
        if not file.names and not file.rejects:
            raise Unreadable("has no products. Export it again, with the products selected.")
        if not file.names:
            line, reason = file.rejects[0][1:3]
            raise Unreadable(f"has no readable row (line {line}: {reason}). Check that it is the catalogue.")
        require_title(file)
    file.usable, file.rows = len(table), len(table) + len(file.rejects)
    return file, table


def require_title(file: File) -> None:
    if "title" not in file.columns:
        found = tidy(", ".join(file.names))[:150]
        raise Unreadable(f"has no title field (found: {found}). {_NO_TITLE_ADVICE}")


def convert(
    rows: Iterable[Row], file: File, settings: CatalogSettings, folder: Path | None
) -> Iterator[Product]:
    converters: dict[tuple[str, ...], Converter] = {}  # JSON rows differ in their keys.
    flag_reader = flags.Flags(settings.flag_words, file.unknown_flags)
    for line, record in rows:
        if isinstance(record, Bad):
            file.reject(line, *record)
            continue
        if (converter := converters.get(names := tuple(record))) is None:
            if len(converters) > 5_000:
                converters.clear()
            layout = columns.layout(names, settings.columns)
            file.extend(File("", "", layout.shop, dict.fromkeys(names), layout.columns, list(layout.notes)))
            converter = converters[names] = Converter(layout, settings, folder, flag_reader)
        try:
            product = converter(record)
        except RecursionError:
            file.reject(line, "nested too deeply", "")
            continue
        product["line"], product["record"], product["shop"] = line, record, converter.layout.shop
        yield product


def as_batches(products: Iterator[Product]) -> list[pa.RecordBatch]:
    batches = []
    while batch := [_signed(product) for product in islice(products, BATCH_ROWS)]:
        batches.append(_filled(pa.RecordBatch.from_struct_array(pa.array(batch, _ROW))))
    return batches


def tabulate(batches: list[pa.RecordBatch], file: File, settings: CatalogSettings) -> pa.Table:
    table = pa.Table.from_batches(batches, pa.schema(_ROW))
    amounts = _amounts(table["price"], table["figures"], file, settings)
    return table.drop_columns(["price", "figures"]).append_column("price", amounts)


def _filled(batch: pa.RecordBatch) -> pa.RecordBatch:
    """Only `tags` may be null: there it means that the export had no such column."""
    filled = [
        column.fill_null(pa.scalar(_DEFAULTS[column.type], column.type))
        if column.null_count and name != "tags"
        else column
        for name, column in zip(batch.column_names, batch.columns, strict=True)
    ]
    return pa.record_batch(filled, schema=batch.schema)


def _load_part(name: str, settings: CatalogSettings, folder: Path | None, rows: Iterable[Row]) -> _Part:
    file, unfolded = File(name), []

    def whole_products() -> Iterator[Product]:
        for product in convert(rows, file, settings, folder):
            if product["shop"] in variants.SHOPS:
                unfolded.append(product)
            else:
                yield product

    return _Part(file, as_batches(_usable(whole_products(), file)), unfolded)


def _usable(products: Iterable[Product], file: File) -> Iterator[Product]:
    for product in products:
        if reason := "variant without its product" if "orphan" in product else fault(product):
            file.reject(product["line"], reason, product["record"])
        else:
            yield product


def _signed(product: Product) -> Product:
    del product["record"]
    content = [product.get("title", "").casefold(), *[product.get(name) or None for name in CONTENT]]
    product["content"] = text.digest(orjson.dumps(content).decode())
    return product


def _amounts(own: Any, of_variants: Any, file: File, settings: CatalogSettings) -> Any:
    """Prices as numbers. A product with variants costs what the cheapest does."""
    figures = {*pc.unique(own).to_pylist(), *pc.unique(pc.list_flatten(of_variants)).to_pylist()}
    amounts, note = prices.parse(figures, settings.decimal_mark)
    if note:
        file.notes.append(note)
    result = [amounts[figure] for figure in own.to_pylist()]
    for index in pc.unique(pc.list_parent_indices(of_variants)).to_pylist():
        result[index] = min((amounts[f] for f in of_variants[index].as_py() if f), default=math.nan)
    return pa.array(result, pa.float64())


def _printed(row: dict[str, Any]) -> str:
    try:
        filled = {name: cell for name, cell in row.items() if cell not in ("", None, [])}
        return json.dumps(filled, ensure_ascii=False, default=str)
    except TypeError:  # Python literals may have keys that JSON can't.
        return str(row)
