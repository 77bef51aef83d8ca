"""Training the ranker. Each example is described by the statistics of other products only."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd

from endcap import text
from endcap.attributes import trees
from endcap.attributes.evidence import Candidates, Evidence, label_keys
from endcap.attributes.examples import Field, texts
from endcap.attributes.lexicon import Lexicon
from endcap.attributes.ranker import CANDIDATES, LEARN, Ranker, guesses, load_trees
from endcap.attributes.settings import RankerSettings
from endcap.attributes.tally import Memory
from endcap.attributes.words import Array
from endcap.tracking import Curve

FOLDS = 5
TITLES_PER_HIDDEN_VALUE = 3
ENOUGH_HELD_OUT = 1000  # With fewer, cross-validation adds the training rows to the evidence.
MOST_HELD_OUT = 20_000
KEPT_FROM_LAST_WEEK = 0.9


@dataclass(frozen=True)
class _Catalogue:
    field: Field
    evidence: Evidence
    labels: Array
    real: Array
    lexicon: Lexicon

    def memory(self, rows: Array) -> Memory:
        rows = rows & self.real
        return LEARN[self.field](self.evidence.take(rows), self.labels[rows], self.lexicon)

    def describe(self, rows: Array, folds: Array, first_row: int = 0) -> list[Candidates]:
        """The rows' candidates, each described without the products of its fold."""
        parts = []
        for fold in range(FOLDS):
            wanted = rows & (folds == fold)
            found = CANDIDATES[self.field](self.evidence.take(wanted), self.memory(folds != fold))
            parts.append(replace(found, row=first_row + np.flatnonzero(wanted)[found.row]))
        return parts


def train(
    examples: pd.DataFrame,
    field: Field,
    settings: RankerSettings,
    backbone: str,
    seed: int,
    previous: Path | None,
) -> tuple[Ranker, pd.DataFrame, Curve]:
    """The model, its guesses for held-out examples, and the curve."""
    contents, labels = texts(examples, field), label_keys(examples["label"].tolist())
    real = ~examples["invented"].to_numpy()
    catalogue = _Catalogue(field, Evidence.of(examples, contents), labels, real, Lexicon.of(backbone))
    teaching = (labels > 0) & (examples["part"] == "train").to_numpy()
    held_out = (labels > 0) & ~teaching
    held_out &= _fractions(examples["id"], "held out") * held_out.sum() < MOST_HELD_OUT
    teaching &= (
        examples["nth"][teaching].rank(method="first").reindex(examples.index).to_numpy() <= settings.examples
    )

    # A second copy of some examples has all products with its value hidden, to teach new values.
    hidden = (
        teaching & examples["findable"].to_numpy() & (examples["nth"].to_numpy() < TITLES_PER_HIDDEN_VALUE)
    )
    by_group = (_fractions(examples["group"], "fold") * FOLDS).astype(int)
    by_value = np.where(labels > 0, ((labels >> np.uint64(32)) + labels) % FOLDS, by_group)
    candidates = Candidates.join(
        catalogue.describe(teaching | held_out, by_group) + catalogue.describe(hidden, by_value, len(labels))
    )
    both_labels, none = np.tile(labels, 2), np.zeros_like(hidden)

    def fit(rows: Array, earlier: trees.Booster | None = None) -> tuple[trees.Trees, Curve]:
        start = trees.first(earlier, KEPT_FROM_LAST_WEEK) if earlier else None
        ranking = trees.grow(candidates.take(np.tile(rows, 2)), both_labels, settings, seed, start)
        ranking, curve = _contest(ranking, earlier, candidates.take(np.r_[held_out, none]), both_labels)
        return trees.with_presence(ranking, candidates.take(np.r_[rows, none]), both_labels, seed), curve

    def guess(model: trees.Trees, rows: Array) -> pd.DataFrame:
        return guesses(model, candidates.take(np.r_[rows, none]), contents)[rows]

    model, curve = fit(teaching, load_trees(previous).ranking if previous else None)
    tried = [guess(model, held_out)]
    if held_out.sum() < ENOUGH_HELD_OUT:
        for fold in range(FOLDS):
            tried.append(guess(fit(teaching & (by_group != fold))[0], teaching & (by_group == fold)))
    return Ranker(field, catalogue.memory(real), model), pd.concat(tried), curve


def _contest(
    new: trees.Booster | None, old: trees.Booster | None, held_out: Candidates, labels: Array
) -> tuple[trees.Booster | None, Curve]:
    """The most accurate of last week's trees and this week's, whole or cut short; the later on a tie."""
    entries = {0: old} if old else {}
    if new:
        stages = [new] if old else [trees.first(new, 0.25), trees.first(new, 0.5), new]
        entries |= {stage.current_iteration(): stage for stage in stages}
    curve = [{"step": step, **trees.measure(entry, held_out, labels)} for step, entry in entries.items()]
    best = max(curve, key=lambda point: (point["validation"], point["step"]), default=None)
    return entries[int(best["step"])] if best else None, curve


def _fractions(names: pd.Series, purpose: str) -> Array:
    return np.array([text.fraction(f"{purpose} {name}") for name in names.tolist()])
