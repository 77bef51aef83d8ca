"""One reader for each format. A file's content decides its format, whatever its name."""

import ast
import json
import re
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

import orjson
import pyarrow as pa
from lxml import etree

from endcap.catalog import table
from endcap.catalog.columns import distinct_names, fields, has_title
from endcap.catalog.settings import CatalogSettings
from endcap.catalog.source import MEGABYTE, Bad, Row, Source, Unreadable, check_size

XML_ITEMS = ("item", "entry", "product", "offer", "shopitem")
JSON_LISTS = ("products", "items", "data", "results", "records", "rows", "catalog", "catalogue")


@dataclass
class JsonLines:
    """Rows that can be parsed apart from each other."""

    lines: Iterable[str]
    first_number: int = 1

    def __iter__(self) -> Iterator[Row]:
        return _json_lines(self.lines, self.first_number)

    def parts(self, size: int) -> Iterator[JsonLines]:
        lines, number = iter(self.lines), self.first_number
        while part := list(islice(lines, size)):
            yield JsonLines(part, number)
            number += len(part)


def rows(source: Source, header: table.Header, settings: CatalogSettings) -> tuple[str, Iterable[Row]]:
    """The name of a file's format, and its rows."""
    # Without marks and zero bytes, JSON starts alike in every encoding.
    start = source.head[:100_000].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    if start.startswith(b"PAR1"):
        return "parquet", _parquet(source)
    if re.match(rb"<(!doctype html|html)", start, re.I):
        raise Unreadable("is a web page. Name the product export itself, not a page that links to it.")
    if re.match(rb"<[?!\w]", start):
        return "xml", _xml(source)
    if re.match(rb"\[\s*([{\[\]\"\d]|null|$)|\{\s*\n|\{[^\n]*[\[{,]\s*\n\s+\S", start):
        return "json", _json_document(source)
    if re.match(rb"\{|([^\n]*\n){1,3}\{[\"'][^\n]*\}\s*\n", start) and not _has_header(start, header):
        return "jsonl", JsonLines(source.lines(source.text()))
    kind, names, lines = table.open_table(source, header, settings.sheet)
    names = distinct_names(names)
    return kind, (
        (
            line.number,
            line.cells if isinstance(line.cells, Bad) else dict(zip(names, line.cells, strict=True)),
        )
        for line in lines
    )


def _has_header(start: bytes, header: table.Header) -> bool:
    first = start.split(b"\n")[0].decode(errors="replace")
    return not first.startswith("{") and bool(header.fields(re.split("[,;\t|]", first)))


def _json_lines(lines: Iterable[str], first_number: int) -> Iterator[Row]:
    for number, line in enumerate(lines, first_number):
        try:
            value = orjson.loads(line)
        except orjson.JSONDecodeError:
            if not (line_text := line.strip("\ufeff \t\r\n,")):
                continue
            value = _lenient(line_text)
            if value is None and line.startswith("{") and not line.endswith(("\n", "\r", "}")):
                raise Unreadable(f"is cut off on line {number}. Download or export it again.") from None
        if not isinstance(value, dict):
            yield number, Bad("not a JSON object", line)
        elif number == 1 and (listed := _listed(value)):
            yield from _numbered(listed)
        else:
            yield number, value


def _lenient(line: str) -> Any:
    """Amazon's 2014 edition is Python literals, and Python's own JSON has NaN."""
    try:
        if line.startswith("{'"):
            with warnings.catch_warnings(action="ignore"):  # About unknown escapes.
                value = ast.literal_eval(line)
            return {str(key): cell for key, cell in value.items()}
        return json.loads(line, strict=False)
    except ValueError, SyntaxError, TypeError, AttributeError, RecursionError, MemoryError:
        return None


def _json_document(source: Source) -> Iterator[Row]:
    stream, pieces = source.text(), []
    while piece := stream.read(MEGABYTE):
        pieces.append(piece)
        size = (len(pieces) - 1) * MEGABYTE + len(piece)
        check_size(size, size, source.limits, "unstreamed_megabytes")
    document = "".join(pieces)
    del pieces
    decoder, gap, position = json.JSONDecoder(strict=False), re.compile(r"[^\s,\ufeff]"), 0
    items: list[Any] = []
    while start := gap.search(document, position):  # jq writes one value after another.
        try:
            value, position = decoder.raw_decode(document, start.start())
        except (ValueError, RecursionError) as error:
            raise Unreadable(f"is cut off or is not valid JSON ({error}). Export it again.") from None
        items += value if isinstance(value, list) else _listed(value) or [value]
    yield from _numbered(items)


def _listed(value: Any) -> list[Any]:
    """The products inside a wrapper such as {"products": [...]}."""
    if not isinstance(value, dict) or {"id", "sku", "price"}.intersection(fields(list(value), {})):
        return []
    lists = {key: v for key, v in value.items() if isinstance(v, list) and v and isinstance(v[0], dict)}
    candidates = [items for key, items in lists.items() if key.lower() in JSON_LISTS]
    if not candidates and not has_title(value):
        candidates = [items for items in lists.values() if has_title(items[0])]
    return candidates[0] if len(candidates) == 1 else []


def _numbered(items: list[Any]) -> Iterator[Row]:
    for number, item in enumerate(items, start=1):
        yield number, item if isinstance(item, dict) else Bad("not a JSON object", json.dumps(item))


def _parquet(source: Source) -> Iterator[Row]:
    import pyarrow.parquet as pq

    with source.seekable() as file:
        try:
            parquet = pq.ParquetFile(file)
            size = sum(parquet.metadata.row_group(i).total_byte_size for i in range(parquet.num_row_groups))
            check_size(size, file.seek(0, 2), source.limits)
            batches = parquet.iter_batches(batch_size=2_000)
            yield from enumerate(
                (row for batch in batches for row in batch.to_pylist(maps_as_pydicts="lossy")), start=1
            )
        except pa.ArrowException, OSError:
            raise Unreadable("is a damaged or cut-off Parquet file. Export it again.") from None


def _xml(source: Source) -> Iterator[Row]:
    events = etree.iterparse(
        source.stream, events=("start", "end"), resolve_entities=False, remove_comments=True, remove_pis=True
    )
    item: Any = None
    try:
        _, root = next(events)
        declarations = root.getroottree().docinfo.internalDTD
        if declarations is not None and declarations.entities():
            raise Unreadable("declares XML entities, which can expand without limit. Export it without them.")
        for event, element in events:
            if item is None and event == "start" and _local_name(element).lower() in XML_ITEMS:
                item = element
            elif item is not None and element is item:
                yield element.sourceline, _xml_record(element)
                item = None
                element.clear()
                while element.getprevious() is not None:
                    del element.getparent()[0]
    except etree.XMLSyntaxError as error:
        raise Unreadable(f"is cut off or is not valid XML ({error.msg}). Export it again.") from None


def _xml_record(item: Any) -> dict[str, Any]:
    record: dict[str, Any] = dict(item.attrib)
    # Google's own elements go first: an Atom entry has an id and a title besides g:id and g:title.
    for child in sorted(item.iterchildren("{*}*"), key=lambda child: "base.google.com" not in child.tag):
        name, parts = _local_name(child), list(child.iterchildren("{*}*"))
        if name in ("product_detail", "PARAM"):
            detail = {_local_name(part).lower(): part.text for part in parts}
            record.setdefault("attributes", []).append(detail)
        elif name == "product_highlight":
            record.setdefault(name, []).append(child.text)
        elif not record.get(name):
            record[name] = " ".join(child.itertext())
    return record


def _local_name(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]
