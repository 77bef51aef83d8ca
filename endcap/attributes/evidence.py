"""What the features of brands and of part numbers are computed from, and what they come to."""

from collections.abc import Sequence
from dataclasses import dataclass, fields

import numpy as np
import pandas as pd

from endcap import text
from endcap.attributes.examples import departments
from endcap.attributes.words import Array, Spans, Words, hashes


@dataclass(frozen=True)
class Evidence:
    """Products in columns. Labels are apart, so that no feature can read its own."""

    words: Words
    title_length: Array
    department: Array

    @classmethod
    def of(cls, products: pd.DataFrame, texts: Sequence[str]) -> Evidence:
        return cls(Words.of(texts), products["title"].str.len().to_numpy(), hashes(departments(products)))

    def take(self, rows: Array) -> Evidence:
        return Evidence(self.words.take(rows), self.title_length[rows], self.department[rows])


@dataclass(frozen=True)
class Labels:
    keys: Array
    words: Words

    @classmethod
    def of(cls, values: Sequence[str]) -> Labels:
        return cls(label_keys(values), Words.of(values))

    def take(self, rows: Array) -> Labels:
        return Labels(self.keys[rows], self.words.take(rows))


@dataclass(frozen=True)
class Candidates:
    """The runs of words that could be a product's value, with each product's side by side."""

    row: Array
    key: Array
    start: Array
    end: Array
    prior: Array  # A rule of thumb's score, which the trees correct. Without labels it is all there is.
    known: Array  # Whether some product has it as its value.
    plain: Array  # Whether the text leaves no doubt, for catalogues too small to measure precision on.
    features: Array  # [candidates, features]

    @classmethod
    def of(
        cls, words: Words, spans: Spans, prior: Array, known: Array, plain: Array, columns: list[Array]
    ) -> Candidates:
        features = np.ascontiguousarray(np.array(columns, dtype=np.float32).T)
        return cls(
            spans.row,
            spans.key,
            words.start[spans.first],
            words.end[spans.last],
            prior,
            known,
            plain,
            features,
        )

    @classmethod
    def join(cls, parts: Sequence[Candidates]) -> Candidates:
        return cls(*(np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(cls)))

    def take(self, rows: Array) -> Candidates:
        """The candidates of the rows that a boolean mask picks. Rows keep their numbers."""
        kept = np.flatnonzero(rows[self.row])
        return Candidates(*(getattr(self, field.name)[kept] for field in fields(self)))


def label_keys(values: Sequence[str]) -> Array:
    """Comparable with `Spans.key`; 0 where there is no label."""
    return hashes([text.key(value) for value in values])


def openings(rows: Array) -> tuple[Array, Array]:
    """Where each stretch of equal row numbers starts, and its length."""
    starts = np.flatnonzero(np.diff(rows, prepend=-1))
    return starts, np.diff(starts, append=len(rows))


def lead(rows: Array, values: Array) -> Array:
    """How far each candidate is ahead of the best other one in its row, or of zero if it has no rival."""
    starts, sizes = openings(rows)
    values = values.astype(np.float32)
    best = np.repeat(np.maximum.reduceat(values, starts), sizes)
    leading = values == best
    alone = np.repeat(np.add.reduceat(leading, starts, dtype=np.int64), sizes) == 1
    others = np.maximum.reduceat(np.where(leading & alone, -np.inf, values), starts)
    return values - np.where(leading, np.repeat(np.where(sizes > 1, others, 0), sizes), best)


def softmax(rows: Array, scores: Array) -> Array:
    starts, sizes = openings(rows)
    weights = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes))
    probability: Array = weights / np.repeat(np.add.reduceat(weights, starts), sizes)
    return probability


def winners(rows: Array, scores: Array) -> Array:
    """The index of each row's best candidate."""
    starts, sizes = openings(rows)
    return np.lexsort((-scores, np.repeat(starts, sizes)))[starts]
