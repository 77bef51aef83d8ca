"""Products that no channel may show."""

from collections.abc import Mapping

import pandas as pd

from endcap.scenes import nouns


def exclusions(catalog: pd.DataFrame, rules: Mapping[str, list[str]]) -> pd.Series:
    """The reason that each product is left out, or ""."""
    banned = {_padded(phrase): f'{rule}: "{phrase}"' for rule, phrases in rules.items() for phrase in phrases}
    banned.pop(_padded(""), None)

    def reason(title: str, category: str, in_stock: bool, published: bool) -> str:
        if not published:
            return "not published in the shop"
        if not in_stock:
            return "out of stock"
        words = _padded(title) + _padded(category.split(">")[-1])
        return next((reason for phrase, reason in banned.items() if phrase in words), "")

    columns = (catalog.title, catalog.category, catalog.in_stock, catalog.published)
    return pd.Series(map(reason, *columns, strict=True), catalog.index, "str")


def _padded(phrase: str) -> str:
    return f" {' '.join(nouns.stems(phrase))} "
