"""CSV files that people open in a spreadsheet."""

import re
from pathlib import Path

import pandas as pd

from endcap import files

_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")


def as_text(value: object) -> object:
    """Quote text that a spreadsheet would run as a formula."""
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value


def write_csv(path: Path, frame: pd.DataFrame) -> None:
    with files.replacing(path) as scratch:
        # Without the byte-order mark, Excel reads UTF-8 as a legacy code page.
        frame.map(as_text).to_csv(scratch, index=False, encoding="utf-8-sig", lineterminator="\r\n")
