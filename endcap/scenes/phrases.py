"""Short phrases that might name a scene, from a product's copy, images and category."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

import pandas as pd

from endcap import text
from endcap.scenes import nouns

CUE = re.compile(
    r"(?:\b(?:perfect|ideal|great|excellent|suitable|good|designed|essential|useful|handy|made|use|used|gift)"
    r" (?:for|while|when|during|at|in)\b|适合|适用于|用于):? ?([^.;!?:()。；！\n]{2,100})",
    re.I,
)
TITLE_CUE = re.compile(r"\bfor ([^.;!?:()|]{3,100})", re.I)
LIST_BREAK = re.compile(r"[,，、/|•·:.!&]|\s-\s|\b(?:and|or)\b", re.I)
LEADING = re.compile(r"^(?:(?:a|an|the|your|any|all|for|use|in|at|on|even|other|most)\s+)+")
MOST_WORDS, MOST_UNSPACED_CHARACTERS = 4, 12


def collect(catalog: pd.DataFrame, names: Iterable[str]) -> pd.DataFrame:
    """product_id, phrase and origin (title, category, image or copy).

    A title gives only the scene `names` that it holds; any other run of its words would be a product's name.
    """
    by_stems = {tuple(nouns.stems(name)): name for name in map(_clean, names) if name}
    rows = [
        (product.id, phrase, origin)
        for product in catalog.itertuples()
        for origin, raw in _raw_phrases(product, by_stems)
        if (phrase := _clean(raw)) and text.key(phrase) != text.key(product.brand)
    ]
    frame = pd.DataFrame(rows, columns=["product_id", "phrase", "origin"], dtype="str")
    # "Picnic" and "picnics" are one phrase, in the commoner spelling.
    counts = frame.phrase.value_counts().sort_index().sort_values(kind="stable")
    usual = {tuple(nouns.stems(phrase)): phrase for phrase in counts.index}
    frame["phrase"] = frame.phrase.map({phrase: usual[tuple(nouns.stems(phrase))] for phrase in counts.index})
    return frame.drop_duplicates(["product_id", "phrase"]).astype("str")


def _raw_phrases(product: Any, names: dict[tuple[str, ...], str]) -> Iterator[tuple[str, str]]:
    words = nouns.stems(nouns.without(product.title, product.brand))
    for run in [*zip(words), *pairwise(words)]:
        if run in names:
            yield "title", names[run]
    for level in product.category.split(">")[1:]:
        yield "category", level
    for line in product.ocr_text.splitlines():
        for listed in CUE.findall(line) or [line]:
            yield from (("image", piece) for piece in LIST_BREAK.split(listed))
    copy = "\n".join([*product.features, product.description])
    headings = [feature.split(":")[0] for feature in product.features if ":" in feature]
    for listed in [*CUE.findall(copy), *TITLE_CUE.findall(product.title), *headings]:
        yield from (("copy", piece) for piece in LIST_BREAK.split(listed))


def _clean(raw: str) -> str:
    phrase = LEADING.sub("", " ".join(raw.lower().split())).strip(" -*\"'")
    most = MOST_UNSPACED_CHARACTERS if re.search(f"[{text.UNSPACED}]", phrase) else MOST_WORDS
    usable = len(phrase) > 1 and re.fullmatch(r"(?:[^\W\d_]|[ '-])+", phrase)
    return phrase if usable and 0 < len(text.words(phrase)) <= most else ""
