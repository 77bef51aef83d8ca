"""The simple extractors that a shop could write in an afternoon."""

import re
from collections.abc import Callable

import pandas as pd

from endcap import text
from endcap.attributes.examples import Field

LONGEST_BRAND = 5
_CODE = re.compile(r"(?<![\w-])(?=[\w-]*\d)[A-Z0-9][A-Za-z0-9-]{3,}[A-Z0-9](?![\w-])")
_MEASURE = re.compile(r"\d+-?(?:[KMGT]B|[KMG]?HZ|RPM|W|V|MM|MAH|DPI|P|PK)|\d+X\d+", re.IGNORECASE)


def of(field: Field, catalogue: pd.DataFrame) -> dict[str, Callable[[str], str]]:
    """Functions of a title, by name."""
    if field == "mpn":
        return {"regex": longest_code}
    brands = set(map(text.key, catalogue["brand"].tolist()))
    return {
        "dictionary": lambda title: first_known(title, brands),
        "first word": first_word,
        "dictionary, else first word": lambda title: first_known(title, brands) or first_word(title),
    }


def first_word(title: str) -> str:
    return title.partition(" ")[0]


def first_known(title: str, brands: set[str]) -> str:
    words = text.words(title)
    sizes = range(LONGEST_BRAND, 0, -1)
    runs = ("".join(words[first : first + size]) for first in range(len(words)) for size in sizes)
    return next((run for run in runs if run in brands), "")


def longest_code(title: str) -> str:
    return max((code for code in _CODE.findall(title) if not _MEASURE.fullmatch(code)), key=len, default="")
