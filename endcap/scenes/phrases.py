"""Short phrases that might name a scene, from a product's copy, images and category."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from itertools import pairwise
from typing import Any

import pandas as pd

from endcap import cores, text
from endcap.scenes import nouns, shelves
from endcap.scenes.titles import subject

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
    known = sorted(filter(None, map(_clean, names)))
    frame = cores.by_rows(partial(_phrases, _Lexicon(known)), catalog)
    # "Picnic" and "picnics" are one phrase, in the known name's spelling or else the commoner.
    counts = frame.phrase.value_counts().sort_index().sort_values(kind="stable")
    usual = {tuple(nouns.stems(phrase)): phrase for phrase in [*counts.index, *known]}
    frame["phrase"] = frame.phrase.map({phrase: usual[tuple(nouns.stems(phrase))] for phrase in counts.index})
    return frame.drop_duplicates(["product_id", "phrase"]).astype("str")


class _Lexicon:
    def __init__(self, names: Iterable[str]) -> None:
        self._by_word, self._by_pair = defaultdict(list), {}
        for name in names:
            words = nouns.asked(subject(name))
            self._by_word[max(words)].append((words, name))
            self._by_pair[tuple(nouns.stems(name))] = name

    def within(self, words: list[str]) -> list[str]:
        """The names of two words that stand together. One word of a long text says too little."""
        return sorted(self._by_pair[pair] for pair in self._by_pair.keys() & pairwise(words))

    def among(self, words: frozenset[str]) -> list[str]:
        """The names whose words are all there, in any order."""
        words = nouns.offered(words)
        likely = (entry for word in words & self._by_word.keys() for entry in self._by_word[word])
        return sorted(name for wanted, name in likely if wanted <= words)


def _phrases(lexicon: _Lexicon, catalog: pd.DataFrame) -> pd.DataFrame:
    rows = [
        (product.id, phrase, origin)
        for product in catalog.itertuples()
        for origin, raw in _raw_phrases(product, lexicon)
        if (phrase := _clean(raw)) and text.key(phrase) != text.key(product.brand)
    ]
    return pd.DataFrame(rows, columns=["product_id", "phrase", "origin"], dtype="str")


def _raw_phrases(product: Any, lexicon: _Lexicon) -> Iterator[tuple[str, str]]:
    label = f"{nouns.without(product.title, product.brand)} {product.category.split('>')[-1]}"
    yield from (("title", name) for name in lexicon.among(nouns.stem_set(label)))
    levels = product.category.split(">")[1:]
    # A level such as "Hunting & Fishing" holds two scenes, so one word of it says too little.
    names = [
        name for level in levels for name in lexicon.among(nouns.stem_set(level)) if " " in subject(name)
    ]
    for phrase in [*levels, *names, *shelves.implied(product.category)]:
        yield "category", phrase
    for line in product.ocr_text.splitlines():
        for listed in CUE.findall(line) or [line]:
            yield from (("image", piece) for piece in LIST_BREAK.split(listed))
    copy = "\n".join([*product.features, product.description])
    yield from (("copy", name) for name in lexicon.within(nouns.stems(copy)))
    headings = [feature.split(":")[0] for feature in product.features if ":" in feature]
    for listed in [*CUE.findall(copy), *TITLE_CUE.findall(product.title), *headings]:
        yield from (("copy", piece) for piece in LIST_BREAK.split(listed))


@lru_cache(maxsize=50_000)
def _clean(raw: str) -> str:
    phrase = LEADING.sub("", " ".join(raw.lower().split())).strip(" -*\"'")
    most = MOST_UNSPACED_CHARACTERS if re.search(f"[{text.UNSPACED}]", phrase) else MOST_WORDS
    usable = len(phrase) > 1 and re.fullmatch(r"(?:[^\W\d_]|[ '-])+", phrase)
    return phrase if usable and 0 < len(text.words(phrase)) <= most else ""
