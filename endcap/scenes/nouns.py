"""What a product title is about: "Dome Tent, Green" is a tent, but "Tent Pegs" and "Bag for Tent" are not."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from endcap import text

# Alone, each pair is two words: reading glasses are not of glass.
OWN_PLURALS = {"glass": "glasses", "short": "shorts", "tight": "tights", "chap": "chaps"}
POSSESSIVE = re.compile(r"['’]s\b")


@cache
def stem(word: str) -> str:
    """The same for a noun's singular and plural. Not meant to be read."""
    if len(word) < 4 or word in OWN_PLURALS.values():
        return word
    word = re.sub(r"(?<=kni)ves$|(?<=[lr])ves$|(?<=[eo]a)ves$", "f", word)
    word = re.sub(r"(?<=[^su])s$", "", word)
    return re.sub(r"(?<=[^aeou])(y|ie)$", "i", re.sub(r"(?<=[sxzof])e$|(?<=[cs]h)e$", "", word))


def own_plural(name: str) -> str:
    """The name with a plural that `stem` keeps apart, as "wine glasses", or else as it is."""
    qualifiers, _, noun = name.rpartition(" ")
    return f"{qualifiers} {OWN_PLURALS.get(noun, noun)}" if qualifiers else name


def stems(phrase: str) -> list[str]:
    return list(map(stem, text.words(POSSESSIVE.sub("", phrase))))


@lru_cache(maxsize=20_000)
def stem_set(phrase: str) -> frozenset[str]:
    return frozenset(stems(phrase))


@lru_cache(maxsize=20_000)
def roots(phrase: str) -> frozenset[str]:
    """Coarser than stems: "boating" and "boats" have one."""
    return frozenset(map(_root, stems(phrase)))


def asked(name: str) -> frozenset[str]:
    """What `offered` must hold for a text to name the scene. One word must be there as it is."""
    words = stem_set(name)
    return frozenset(map(_doing, words)) if len(words) > 1 else words


def offered(words: frozenset[str]) -> frozenset[str]:
    """The stems, and what is done with each: a "knife sharpener" names "knife sharpening"."""
    return words.union(*map(_doings, words))


def _doing(word: str) -> str:
    return f"{_root(word)}-" if word.endswith("ing") else word


@cache
def _doings(word: str) -> tuple[str, str]:
    return f"{_root(word)}-", f"{_root(word.removesuffix('er'))}-"


@cache
def _root(word: str) -> str:
    return re.sub(r"(?<=\w\w)(\w)\1?(ing|e)?$", r"\1", word)


# Words that can follow the noun without changing what the product is.
TRAILERS = stem_set(
    """set kit pack pk pc pcs piece count ct pair each ea lot assortment assorted variety value combo bundle
    dozen inch in foot feet ft yard yd mm cm m oz ounce fl fluid lb pound g gram kg ml l liter litre
    gallon gal quart qt volt v watt w amp gauge x xl xs xxl s small medium large mini jumbo big extra
    long short wide size regular standard deluxe premium pro plus new original classic series edition
    model style version color colour black white red blue green yellow orange pink purple brown gray
    grey silver gold beige tan navy teal ivory clear natural multi multicolor dark chrome steel
    stainless men women unisex adult kid the a an no only free discontinued"""
)
CLAUSE_BREAK = re.compile(
    r"[,;:|()\[\]!+，、（）【】]|\s[-–—/]+\s?|[-–—]+\s|--|\.\s(?=[A-Z]\w\w)|\s(?:by|in|from)\s", re.I
)
# What follows these is another product: the one that this fits, or one that comes with it.
ASIDE = re.compile(
    r"\b(?:for|fits?|with|w/|compatible|replaces?|includes?|including|holds?)(?=\W|(?<=/))", re.I
)
VAGUE = stem_set("accessories supplies parts products other general more misc equipment gear boys girls baby")


class Clause(NamedTuple):
    stems: list[str]
    head: int  # Index of the last word that is no size, colour or code; -1 if there is none.
    aside: bool


def is_trailer(word: str) -> bool:
    return word in TRAILERS or not word.isalpha()


def clauses(title: str) -> list[Clause]:
    found = []
    for number, part in enumerate(ASIDE.split(title)):
        for piece in CLAUSE_BREAK.split(part):
            words = stems(piece)
            head = max((i for i, word in enumerate(words) if not is_trailer(word)), default=-1)
            if words:
                found.append(Clause(words, head, aside=number > 0))
    return found


@cache
def leaf_heads(category: str) -> frozenset[str]:
    """The nouns that a category's last level names: "Camping > Tents & Shelters" gives both."""
    parts = (stems(part) for part in re.split(r"[,&/]|\band\b", category.split(">")[-1]))
    return frozenset(part[-1] for part in parts if part)


def without(title: str, *values: str) -> str:
    """The title less its brand or part number, unless nothing else is left."""
    rest = title
    for value in filter(None, values):
        start = rest.lower().find(value.lower())
        end = start + len(value)
        if start >= 0 and not _joined(rest[start - 1 : start + 1]) and not _joined(rest[end - 1 : end + 1]):
            rest = f"{rest[:start]} {rest[end:]}"
    return " ".join(rest.split()) if text.words(rest) else title


def _joined(pair: str) -> bool:
    return len(pair) == 2 and text.words(pair) == [pair.casefold()]


def kind_of(name: str, category: str, known: frozenset[str]) -> str:
    """A short, readable kind for any product, from its category's last level or its head noun.

    `known` nouns go first, since a title often ends in a model's name.
    """
    levels = [level.strip().lower() for level in category.split(">")]
    spelled = {stem(word): word for word in text.words(name)}
    parts = clauses(name)
    head = next((clause for clause in parts if clause.head >= 0), None)
    if re.search(f"[{text.UNSPACED}]", name):  # One character is no noun.
        return levels[-1] or ("".join(head.stems[: head.head + 1][-2:]) if head else name)
    specific = leaf_heads(category) - VAGUE - TRAILERS
    if len(levels) > 1 and (shared := sorted(specific & spelled.keys())):
        return spelled[shared[0]]
    own = (clause for clause in parts if not clause.aside)
    nouns = (word for clause in own for word in reversed(clause.stems[: clause.head + 1]) if word in known)
    if noun := next(nouns, None):
        return spelled.get(noun, noun)
    if len(levels) > 2 and specific:
        return levels[-1]
    return spelled.get(head.stems[head.head], name.lower()) if head else levels[-1] or name.lower()
