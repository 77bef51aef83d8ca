"""Cells that say whether a product is in stock or published."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from endcap import text
from endcap.catalog import names
from endcap.catalog.cleaning import NOT_A_VALUE, tidy
from endcap.catalog.columns import keys

_WORDS = dict.fromkeys(keys(names.YES), True) | dict.fromkeys(keys(names.NO), False)
_NUMBER = re.compile(r"[-−(]?\d[\d., '’]*[-)]?")
_SHOWN_WORDS = 3


class Flags:
    """Reads one file's flags, and puts the words that it doesn't know in `unknown`, by column."""

    def __init__(self, own_words: Mapping[str, bool], unknown: dict[str, set[str]]) -> None:
        self.words = _WORDS | {text.key(word): says for word, says in own_words.items()}
        self.unknown = unknown
        self._read = lru_cache(maxsize=1_000)(self._interpret)

    def read(self, field: str, column: str, shop: str, value: Any) -> bool | None:
        """Yes, no, or None if the cell doesn't say."""
        return self._read(field, column, shop, tidy(value))

    def _interpret(self, field: str, column: str, shop: str, cell: str) -> bool | None:
        word = text.key(re.sub("^https?://schema.org/", "", cell))
        if (says := _in_shop(field, shop, word)) is not None:
            return says
        if _NUMBER.fullmatch(cell):
            return not set(cell) & set("-−(") and bool(cell.strip("0., "))
        if word in self.words:
            return self.words[word]
        if stock := re.search("(outofstock|soldout|notinstock)|instock", word):  # "Only 3 left in stock".
            return not stock[1]
        if word in NOT_A_VALUE or re.search(r"\d{4}", cell):  # A book's date of publication, say.
            return None
        self.unknown.setdefault(column, set()).add(cell[:40])
        # It may be the word for draft.
        return False if field == "published" else None


def notes(unknown: Mapping[str, set[str]]) -> list[str]:
    return [
        f"{column!r} has words that mean neither yes nor no, such as "
        f"{', '.join(map(repr, sorted(words)[:_SHOWN_WORDS]))}. "
        f"Say which they mean in catalog.flag_words, as in {{{min(words)!r}: false}}."
        for column, words in unknown.items()
    ]


def _in_shop(field: str, shop: str, word: str) -> bool | None:
    """What a shop means by a value that means something else elsewhere."""
    if field == "published" and shop in ("woocommerce", "magento") and word in ("2", "20"):
        return False  # 2 or 2.0: pending review in one, disabled in the other.
    if field == "visibility" and shop == "prestashop" and word == "none":
        return False
    if field == "oversell" and shop == "bigcommerce":
        return word == "none"  # Stock isn't tracked.
    return None
