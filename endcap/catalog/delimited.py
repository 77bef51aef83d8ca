"""Lines of text as rows of cells, where a broken row costs only itself."""

import csv
import re
from collections import deque
from collections.abc import Iterator
from typing import Any, NamedTuple

from endcap.catalog.settings import Limits
from endcap.catalog.source import Bad, Unreadable, past_limit

DELIMITERS = ",;\t|"
MOST_REREAD_LINES = 1_000_000
# How exports keep a spreadsheet from changing a cell: '=text, and ="00123".
_PROTECTED = re.compile(r"""'(\s*[=+\-@].*)|="([^"]*)\"""", re.S)


class Line(NamedTuple):
    number: int  # In the file, where a cell may span several lines.
    row: int  # In a spreadsheet.
    cells: list[Any] | Bad
    text: str


def split(lines: Iterator[str], delimiter: str, limits: Limits) -> Iterator[Line]:
    """The rows that aren't empty."""
    taken: list[str] = []
    returned: deque[str] = deque()

    def feed() -> Iterator[str]:
        while line := returned.popleft() if returned else next(lines, ""):
            taken.append(line)
            yield line

    def start() -> Iterator[list[str]]:
        return csv.reader(feed(), delimiter=delimiter, skipinitialspace=True, strict=True)

    reader, number, row, reread = start(), 1, 0, 0
    widths = deque([0], maxlen=3)  # Of the latest rows.
    while True:
        cells: list[str] | Bad | None
        try:
            cells = next(reader, None)
        except csv.Error as error:
            if "field limit" in str(error) and len(taken[0]) > limits.field_characters:
                raise past_limit(
                    f"has too long a field on line {number}", "field_characters", limits
                ) from None
            if "end of data" in str(error) and not _is_ended(taken[-1]):
                raise _cut_off(number) from None
            if (reread := reread + len(taken)) > MOST_REREAD_LINES + 10 * number:
                raise Unreadable(f"has too many unclosed quotes by line {number}. Export it again.") from None
            # The quote may have swallowed good rows, so they are read again.
            returned.extendleft(reversed(taken[1:]))
            del taken[1:]
            cells, reader = _despite_quotes(taken[0], delimiter, widths[-1]), start()
        if cells is None:
            return
        row += 1
        text = "".join(taken)
        if isinstance(cells, Bad):
            yield Line(number, row, cells, text)
        elif "".join(cells).strip():
            if not _is_ended(text) and len(set(widths)) == 1 and len(cells) < widths[-1]:
                raise _cut_off(number)
            widths.append(len(cells))
            yield Line(
                number, row, list(map(_unprotect, cells)) if "'" in text or "=" in text else cells, text
            )
        number += len(taken)
        taken.clear()


def _despite_quotes(line: str, delimiter: str, width: int) -> list[str] | Bad:
    """Feeds that never quote write titles such as `"Big" Tent` as they are."""
    cells = line.rstrip("\r\n").split(delimiter)
    if len(cells) != width or (delimiter != "\t" and any(cell.count('"') % 2 for cell in cells)):
        return Bad("a stray or unclosed quote", line)
    return [re.sub(r'^\s*"([^"]*)"\s*$', r"\1", cell) for cell in cells]


def _unprotect(cell: str) -> str:
    found = _PROTECTED.fullmatch(cell)
    return found[1] or found[2] if found else cell


def _is_ended(line: str) -> bool:
    return line.endswith(("\n", "\r"))


def _cut_off(number: int) -> Unreadable:
    return Unreadable(f"is cut off in the row on line {number}. Export it again, or complete that row.")
