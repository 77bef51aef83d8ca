"""A product as the scene models see it."""

import re
from functools import partial
from typing import Any

import pandas as pd

from endcap import cores
from endcap.scenes import departments, nouns

CODE = re.compile(r"(?<!\S)(?=\S*\d)[!-~]{4,}(?!\S)")
FILLER = re.compile(r"['’]s\b|[!-/:-@\[-`{-~]|\b\d+\b")  # Punctuation and numbers.
NAME_LENGTH = 90
COLUMNS = ["id", "product_title", "name", "kind", "category", "text", "age", "gender", "season"]


def describe(catalog: pd.DataFrame, known: frozenset[str] = frozenset()) -> pd.DataFrame:
    """One row a product: its name without brand and codes, its kind, its profile and the models' input text.

    `side_text`, the best lines from the product's images, is optional. `known` are nouns that name kinds.
    """
    items = cores.by_rows(partial(_described, known), catalog)
    # "Shampoo" and "shampoos" are one kind.
    return items.assign(kind=items.kind.groupby(items.kind.map(nouns.stem_set)).transform("min"))


def place(category: str) -> str:
    """Its last level and its department."""
    levels = [level.strip() for level in category.split(">")]
    return ", ".join(dict.fromkeys([levels[-1], levels[0]]))


def _described(known: frozenset[str], catalog: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame([_describe(row, known) for row in catalog.itertuples()], columns=COLUMNS, dtype="str")


def _describe(product: Any, known: frozenset[str]) -> tuple[str, ...]:
    name = nouns.without(product.title, product.brand, product.mpn)
    # Most telling first, because the models read only so many tokens.
    text = _briefly(
        " ".join(CODE.sub("", name).split())[:NAME_LENGTH] or name,
        place(product.category),
        getattr(product, "side_text", ""),
        *[product.brand, product.mpn, *product.attributes[:4]],
    )
    words = nouns.stem_set(product.title)
    profile = (
        departments.only(cues, nouns.stem_set(given)) or _exact(cues, given) or departments.only(cues, words)
        for cues, given in (
            (departments.AGE_CUES, product.age),
            (departments.GENDER_CUES, product.gender),
            (departments.SEASON_CUES, product.season),
        )
    )
    kind = nouns.kind_of(name, product.category, known)
    return (product.id, product.title, name, kind, product.category, text, *profile)


def _briefly(name: str, *details: str) -> str:
    """Each word once, and nothing else: the models' time goes by the token."""
    words = [*FILLER.sub(" ", name).split(), ";", *FILLER.sub(" ", " ".join(details)).split()]
    return " ".join(dict.fromkeys(map(str.lower, words))).replace(" ;", ";").strip("; ")


def _exact(cues: dict[str, frozenset[str]], given: str) -> str:
    return given.lower() if given.lower() in cues else ""
