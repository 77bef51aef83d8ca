"""Counts by hashed key: what a ranker remembers of the catalogue."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from endcap.attributes.words import Array


@dataclass(frozen=True)
class Tally:
    keys: Array
    counts: Array  # [keys + 1, columns]; the last row is zeros, for keys never seen.

    @classmethod
    def of(cls, keys: Array, *outcomes: Array, at_least: int = 1) -> Tally:
        """For each key, how often it occurs and the sum of each outcome.

        Keys that occur less than `at_least` times are forgotten, unless they had the first outcome.
        """
        ids, distinct = pd.factorize(keys)
        columns = [np.bincount(ids, weights, len(distinct)) for weights in (None, *outcomes)]
        kept = (columns[0] >= at_least) | (columns[1] > 0 if outcomes else False)
        return cls.table(distinct[kept], np.column_stack([column[kept] for column in columns]))

    @classmethod
    def table(cls, keys: Array, values: Array) -> Tally:
        return cls(keys, np.vstack([values, np.zeros(values.shape[1])], dtype=np.float32))

    @cached_property
    def _index(self) -> pd.Index:
        return pd.Index(self.keys)

    def __getitem__(self, keys: Array) -> Array:
        """[columns, keys]"""
        found: Array = self.counts[self._index.get_indexer(keys)].T
        return found

    def rates(self, keys: Array, prior: float = 0.1) -> list[Array]:
        """How often each key was seen, then each outcome's share of that, smoothed towards `prior`."""
        seen, *outcomes = self[keys]
        return [seen, *((outcome + prior) / (seen + 1) for outcome in outcomes)]


Memory = dict[str, Tally]
