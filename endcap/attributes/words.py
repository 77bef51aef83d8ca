"""Texts as columns of words, and runs of those words, so that features are array arithmetic."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from endcap import text

Array = NDArray[Any]

_AROUND_WORDS = re.compile(f"({text.WORD.pattern})")
_REPEATS = re.compile(r"(.)\1+")
_HASHED_CHARACTERS = 48
_BASE = np.uint64(0x9E3779B97F4A7C15)
_POWERS = _BASE ** np.arange(_HASHED_CHARACTERS + 1, dtype=np.uint64)
# What lies between two words, from binding to parting. The first mark that a gap holds is its kind.
GAPS = ["", "'", "-", ".", "/", "_", "&", "+", " ", "®", "™", "#", '"', ":", "(", ")", ",", " -", "|", "\n"]
SPACE = GAPS.index(" ")
LINE = GAPS.index("\n")


def hashes(strings: Sequence[str], characters: int = _HASHED_CHARACTERS) -> Array:
    """Polynomial hashes of the strings' first characters: a run's hash follows from its words' hashes."""
    codes = np.array(strings, dtype=f"U{characters}").view(np.uint32).reshape(-1, characters)
    result: Array = np.einsum("ij,j->i", codes, _POWERS[:characters], dtype=np.uint64)
    return result


def mix(first: Array, *others: Array) -> Array:
    """One hash for a tuple of hashes or small numbers."""
    mixed = first.astype(np.uint64)
    for other in others:
        mixed = (mixed ^ (mixed >> np.uint64(29))) * _BASE + other.astype(np.uint64)
    return mixed


@dataclass(frozen=True)
class Words:
    """One entry for each word. Every text ends with an empty word, so each real one has two neighbours."""

    row: Array
    position: Array
    start: Array  # Character offsets in the row's text.
    end: Array
    gap: Array  # The kind of gap before the word: an index into GAPS.
    spaced: Array  # Whether that gap has white space or opens the text.
    key: Array  # Hash of the word, ignoring case.
    power: Array
    prefix: Array
    suffix: Array
    shape: Array  # Hash of "Aaa00" for "Abc12".
    outline: Array  # Hash of "Aa0" for the same.
    digits: Array
    capitals: Array
    lowers: Array

    @classmethod
    def of(cls, texts: Sequence[str]) -> Words:
        pieces: list[str] = []  # Gap, word, gap, word...
        counts = np.zeros(len(texts), dtype=np.int64)
        for row, content in enumerate(texts):
            parts = _AROUND_WORDS.split(content)
            pieces += [*parts, ""]
            counts[row] = len(parts) // 2 + 1
        gap_ids, gaps = pd.factorize(np.array(pieces[::2], dtype=object))
        word_ids, spellings = pd.factorize(np.array(pieces[1::2], dtype=object))
        lengths = _lengths(spellings)[word_ids]
        widths = lengths + _lengths(gaps)[gap_ids]
        rows = np.repeat(np.arange(len(texts)), counts)
        openings = (np.cumsum(counts) - counts)[rows]
        position = np.arange(len(rows)) - openings
        end = np.cumsum(widths)
        end -= (end - widths)[openings]
        return cls(
            row=rows,
            position=position,
            start=end - lengths,
            end=end,
            gap=np.array([_gap_kind(gap) for gap in gaps], dtype=np.int8)[gap_ids],
            spaced=np.array([any(map(str.isspace, gap)) for gap in gaps], dtype=bool)[gap_ids]
            | (position == 0),
            **{name: column[word_ids] for name, column in _describe(spellings).items()},
        )

    def take(self, rows: Array) -> Words:
        """The words of the rows that a boolean mask picks, with those rows numbered from 0."""
        kept = np.flatnonzero(rows[self.row])
        columns = {field.name: getattr(self, field.name)[kept] for field in fields(self)}
        return Words(**columns | {"row": (np.cumsum(rows) - 1)[self.row[kept]]})

    @cached_property
    def real(self) -> Array:
        return self.end > self.start

    def runs(self, openers: Array, longest: int, joinable: Array) -> Spans:
        """Every run of up to `longest` words from an opener on, whose other words are `joinable`."""
        first = last = np.flatnonzero(openers & self.real)
        joinable = joinable & self.real
        key, power = self.key[first], self.power[first]
        found = [(first, last, key)]
        for _ in range(longest - 1):
            going = joinable[last + 1]
            first, last, key, power = first[going], last[going] + 1, key[going], power[going]
            key, power = key + power * self.key[last], power * self.power[last]
            found.append((first, last, key))
        first, last, key = map(np.concatenate, zip(*found, strict=True))
        return Spans(self.row[first], first, last, key)


@dataclass(frozen=True)
class Spans:
    """Runs of words. `key` is equal for runs that differ only in case, spacing and punctuation."""

    row: Array
    first: Array
    last: Array
    key: Array

    def __getitem__(self, chosen: Array) -> Spans:
        return Spans(self.row[chosen], self.first[chosen], self.last[chosen], self.key[chosen])

    @property
    def size(self) -> Array:
        size: Array = self.last - self.first + 1
        return size

    def total(self, column: Array) -> Array:
        """The sum of a column of words over each run."""
        running = np.cumsum(column, dtype=np.float64 if column.dtype.kind == "f" else np.int64)
        total: Array = running[self.last] - running[self.first] + column[self.first]
        return total

    def fold(self, combine: Any, column: Array) -> Array:
        """A column of words combined from left to right over each run."""
        result: Array = column[self.first]
        for offset in range(1, self.size.max(initial=1)):
            longer = np.flatnonzero(self.size > offset)
            result[longer] = combine(result[longer], column[self.first[longer] + offset])
        return result

    def shortlist(self, score: Array, most: int) -> Array:
        """Indices of each row's best runs, one for each key, by row and then best first."""
        order = np.lexsort((-score, self.row))
        order = order[~pd.Index(mix(self.key, self.row)[order]).duplicated()]
        rows = self.row[order]
        chosen: Array = order[np.arange(len(rows)) - np.searchsorted(rows, rows) < most]
        return chosen


class _Shapes(dict[int, str]):
    def __missing__(self, code: int) -> str:
        self[code] = "0" if chr(code).isdigit() else "A" if chr(code).isupper() else "a"
        return self[code]


_SHAPES = _Shapes()


def _describe(spellings: Sequence[str]) -> dict[str, Array]:
    keys = [word.casefold() for word in spellings]
    shapes = np.array([word.translate(_SHAPES) for word in spellings], dtype=object)
    shape_ids, distinct = pd.factorize(shapes)
    by_shape = {
        "shape": hashes(distinct),
        "outline": hashes([_REPEATS.sub(r"\1", shape) for shape in distinct]),
        **{
            name: np.array([shape.count(mark) for shape in distinct], dtype=np.int32)
            for name, mark in (("digits", "0"), ("capitals", "A"), ("lowers", "a"))
        },
    }
    return {
        "key": hashes(keys),
        "power": _POWERS[np.minimum(_lengths(keys), _HASHED_CHARACTERS)],
        "prefix": hashes(keys, 3),
        "suffix": hashes([key[-3:] for key in keys], 3),
        **{name: column[shape_ids] for name, column in by_shape.items()},
    }


def _lengths(strings: Sequence[str]) -> Array:
    return np.fromiter(map(len, strings), dtype=np.int64, count=len(strings))


def _gap_kind(gap: str) -> int:
    gap = gap.replace("’", "'").replace("–", "-").replace("—", " -").replace("[", "(").replace("]", ")")
    if gap.strip() in ("&", "+", ".", "'"):  # These bind with spaces too: "Black & Decker", "Dr. Brown".
        return GAPS.index(gap.strip())
    kind = max(index for index, mark in enumerate(GAPS) if mark in gap)
    return GAPS.index('"') if gap.strip() and kind in (0, SPACE) else kind
