"""CSV, TSV and .xlsx tables as people save them."""

import csv
import re
import warnings
import zipfile
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from endcap.catalog import source as sources
from endcap.catalog.cleaning import as_text, tidy
from endcap.catalog.delimited import DELIMITERS, Line, split
from endcap.catalog.settings import CatalogSettings, Encoding
from endcap.catalog.source import Bad, Source, Unreadable
from endcap.errors import EndcapError

ROWS_ABOVE_HEADER = 50
OTHER_FILES = {
    b"%PDF": "a PDF",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"\xfd7zXZ": "an xz archive",
    b"BZh9": "a bzip2 archive",
    b"\x28\xb5\x2f\xfd": "a zstd archive",
}


class Header(NamedTuple):
    """How to recognise the header row."""

    fields: Callable[[Sequence[str]], Collection[str]]  # Those that a row names. The header names the most.
    required: Collection[str]
    advice: str = "Put those names in its first row."


def snake_case(name: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name).casefold()))


def read_table(path: Path | str, required: Collection[str], encoding: Encoding | None = None) -> pd.DataFrame:
    """Every cell as text, under lower_snake_case headers, indexed by the row number a spreadsheet shows.

    `encoding` is the catalog.encoding setting, for the files that it governs. Others are UTF-8.
    """
    header = Header(lambda names: set(required).intersection(map(snake_case, names)), required)
    with sources.opened(str(path), CatalogSettings(encoding=encoding) if encoding else None) as source:
        _, names, lines = open_table(source, header)
        rows = {}
        for line in lines:
            if isinstance(line.cells, Bad):
                raise Unreadable(f"has {line.cells.reason} in row {line.row}. Correct that row.")
            rows[line.row] = [as_text(cell).strip() for cell in line.cells]
    cells = pd.DataFrame(list(rows.values()), index=list(rows), columns=range(len(names)), dtype="str")
    table = pd.DataFrame(index=cells.index)
    for position, name in enumerate(map(snake_case, names)):
        if name in table:
            first, second = table[name], cells[position]
            if name in required and (clash := (first != second) & (first != "") & (second != "")).any():
                raise EndcapError(
                    f"{path} has two {name} columns, which differ in row {clash.idxmax()}. Delete one."
                )
            table[name] = first.where(first != "", second)
        elif name:
            table[name] = cells[position]
    return table


def open_table(
    source: Source, header: Header, sheet: str | None = None
) -> tuple[str, list[str], Iterator[Line]]:
    """A table's format, its column names, and the rows below them, each as wide as the header."""
    for signature, kind in OTHER_FILES.items():
        if source.head.startswith(signature):
            raise Unreadable(f"is {kind}. Save the table as .csv or .xlsx.")
    if source.head.startswith(b"PK\x03\x04"):
        kind, lines = "xlsx", _workbook(source, header, sheet)
    else:
        kind, lines = _delimited(source, header)
    top = list(islice(lines, ROWS_ABOVE_HEADER))
    position, names, missing = _find_header(top, header)
    if missing or not names:
        found = ", ".join(filter(None, names))[:150]
        raise Unreadable(f"has no column for {' or '.join(missing)} (found: {found}). {header.advice}")
    return kind, names, _body(names, chain(top[position + 1 :], lines), is_text=kind != "xlsx")


def _names(line: Line) -> list[str]:
    return [] if isinstance(line.cells, Bad) else [tidy(cell) for cell in line.cells]


def _find_header(top: Sequence[Line], header: Header) -> tuple[int, list[str], list[str]]:
    """The likeliest header's position, its names, and the required fields that it lacks."""
    rows = [_names(line) for line in top] or [[]]
    names = max(rows, key=lambda row: len(header.fields(row)))
    return rows.index(names), names, [name for name in header.required if name not in header.fields(names)]


def _body(names: list[str], lines: Iterable[Line], is_text: bool) -> Iterator[Line]:
    width = len(names)
    for line in lines:
        cells = line.cells
        if isinstance(cells, Bad):
            yield line
        elif is_text and any(cell.strip() for cell in cells[width:]):
            yield line._replace(cells=Bad("more cells than the header", line.text))
        elif cells != names:  # Files joined end to end repeat their header.
            yield line if len(cells) == width else line._replace(cells=(cells + [""] * width)[:width])


def _delimited(source: Source, header: Header) -> tuple[str, Iterator[Line]]:
    lines = source.lines(source.text())
    top = list(islice(lines, 4 * ROWS_ABOVE_HEADER))
    if top and "\0" in top[0]:
        raise UnicodeError
    csv.field_size_limit(source.limits.field_characters)

    def fit(delimiter: str) -> tuple[int, int]:
        # Line by line, so that a stray quote can't hide the header.
        rows = [next(csv.reader([line[:20_000]], delimiter=delimiter), []) for line in top]
        return max(((len(header.fields(list(map(tidy, row)))), len(row)) for row in rows), default=(0, 0))

    try:
        delimiter = max(DELIMITERS, key=fit)
    except csv.Error:
        raise sources.past_limit("has a field that is too long", "field_characters", source.limits) from None
    return "tsv" if delimiter == "\t" else "csv", split(chain(top, lines), delimiter, source.limits)


def _workbook(source: Source, header: Header, name: str | None) -> Iterator[Line]:
    import openpyxl

    with source.seekable() as file:
        try:
            parts = zipfile.ZipFile(file).infolist()
            size, compressed = sum(p.file_size for p in parts), sum(p.compress_size for p in parts)
            sources.check_size(size, compressed, source.limits, "unstreamed_megabytes")
            if not any(part.filename.startswith("xl/") for part in parts):
                raise Unreadable(
                    "is a zip archive or an .ods file, not an Excel workbook. Unpack it, or save it as .xlsx."
                )
            with warnings.catch_warnings(action="ignore"):  # About styles, which don't matter here.
                book = openpyxl.load_workbook(file, read_only=True, data_only=True)
            yield from _sheet_lines(_choose_sheet(book.worksheets, header, name))
        except Unreadable:
            raise
        except Exception as error:  # openpyxl passes on whatever its zip and XML parsers raise.
            raise Unreadable("is a damaged or cut-off workbook. Save or download it again.") from error


def _choose_sheet(sheets: list[Any], header: Header, name: str | None) -> Any:
    if name is not None:
        chosen = [sheet for sheet in sheets if sheet.title == name]
        if not chosen:
            titles = ", ".join(sheet.title for sheet in sheets)
            raise Unreadable(f"has no sheet {name!r}. Set catalog.sheet to one of: {titles}.")
        return chosen[0]
    chosen = [
        sheet
        for sheet in sheets
        if sheet.sheet_state == "visible"
        and not _find_header(list(islice(_sheet_lines(sheet), ROWS_ABOVE_HEADER)), header)[2]
    ]
    if len(chosen) > 1:
        raise Unreadable(
            f"has such a table on several sheets ({', '.join(sheet.title for sheet in chosen)}). "
            "Keep one; for a catalogue, you can name it in catalog.sheet."
        )
    return (chosen or sheets)[0]


def _sheet_lines(sheet: Any) -> Iterator[Line]:
    sheet.reset_dimensions()  # Some programs declare a size that hides most rows.
    for number, row in enumerate(sheet.iter_rows(), start=1):
        cells = [_shown(cell) for cell in row]
        if any(map(tidy, cells)):
            yield Line(number, number, cells, "")


def _shown(cell: Any) -> Any:
    if cell.value is None or cell.data_type == "e":
        return ""
    if type(cell.value) is int and re.fullmatch("00+", cell.number_format):  # 123 shown as 00123.
        return str(cell.value).zfill(len(cell.number_format))
    return cell.value
