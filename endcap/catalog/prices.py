"""Prices as shops write them: "$1,299.00", "1 299,00 Kč", "12.50 - 19.00"."""

import math
import re
import unicodedata
from collections.abc import Collection
from decimal import Decimal
from functools import lru_cache
from typing import Any

from endcap.catalog.cleaning import as_text, plain

LONGEST = 50  # Amazon's price field sometimes holds a style sheet.
_NUMBER = re.compile(r"(?:(?<![\w.,])[.,])?\d+(?:[.,]\d+|[ '’]\d{3}(?!\d))*")
_NO_PRICE = ("-", "#", "[ADD]", "[REMOVE]")  # The last two are BigCommerce's surcharges.
_EXPONENT = re.compile(r"\d([.,]\d+)?[eE][+-]?\d+")
_AMBIGUOUS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


def figure(value: Any) -> str:
    """The first number in a cell, still with its separators."""
    if isinstance(value, float | Decimal):
        return f"{value:.4f}" if 0 <= float(value) < math.inf else ""
    return _first_figure(as_text(value))


@lru_cache(maxsize=50_000)
def _first_figure(written: str) -> str:
    cell = unicodedata.normalize("NFKC", plain(written))
    if _EXPONENT.fullmatch(cell):
        return figure(float(cell.replace(",", ".")))
    found = _NUMBER.search(cell) if len(cell) <= LONGEST and not cell.startswith(_NO_PRICE) else None
    return found[0] if found else ""


def parse(figures: Collection[str], decimal_mark: str) -> tuple[dict[str, float], str]:
    """The amount of each of a file's figures, and a note if some could be read in two ways."""
    ambiguous = {figure for figure in figures if _AMBIGUOUS.fullmatch(figure)}
    marks = {figure: _decimal_mark(figure) for figure in figures if figure not in ambiguous}
    note = ""
    if decimal_mark == "auto":
        used = set(marks.values()) - {""}
        decimal_mark = used.pop() if len(used) == 1 else ""
        if ambiguous and not decimal_mark:
            example = min(ambiguous)
            note = (
                f"the price {example} was read as {_amount(example, ''):.0f}. "
                f'If it has decimals, set catalog.decimal_mark to "{example[-4]}".'
            )
    return {figure: _amount(figure, marks.get(figure, decimal_mark)) for figure in figures}, note


def _decimal_mark(figure: str) -> str:
    separators = re.findall("[.,]", figure)
    if not separators:
        return ""
    last: str = separators[-1]
    return last if separators.count(last) == 1 else {".": ",", ",": "."}[last]


def _amount(figure: str, mark: str) -> float:
    whole, _, decimals = figure.partition(mark) if mark else (figure, "", "")
    try:
        return float(re.sub(r"\D", "", whole) + "." + decimals)
    except ValueError:
        return math.nan
