"""Training the ranker. Each example is described by the statistics of other products only."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd

from endcap import text
from endcap.attributes import scoring, trees
from endcap.attributes.evidence import Candidates, Evidence, Labels
from endcap.attributes.examples import Field, texts
from endcap.attributes.judges import Judges
from endcap.attributes.lexicon import Lexicon
from endcap.attributes.ranker import CANDIDATES, LEARN, Ranker
from endcap.attributes.tally import Memory
from endcap.attributes.words import Array
from endcap.params import Params
from endcap.tracking import Curve

FOLDS = 5
TITLES_PER_HIDDEN_VALUE = 5
TITLES_OF_A_RARE_VALUE = 8
RARE_PREFERENCE = 4
STRANGER_SHARE = 0.15
ENOUGH_HELD_OUT = 1000  # With fewer, cross-validation adds the training rows to the evidence.
PLENTY_HELD_OUT = 2500  # With so many in the validation part, the test part teaches too.
MOST_HELD_OUT = 10_000
WARM_SHARE = 0.2  # Of the examples, to carry on last week's judges.
OUTGROWN = 1.5  # With this many times their examples, new judges start afresh.


@dataclass(frozen=True)
class _Catalogue:
    field: Field
    evidence: Evidence
    labels: Labels
    real: Array
    lexicon: Lexicon

    def memory(self, rows: Array) -> Memory:
        rows = rows & self.real
        return LEARN[self.field](self.evidence.take(rows), self.labels.take(rows), self.lexicon)

    def describe(self, rows: Array, folds: Array, strangers: Array) -> Candidates:
        """The rows' candidates, each described without the products of its fold.

        `strangers` lose their department, to teach products from a new one or from a file without any.
        """
        evidence = replace(self.evidence, department=self.evidence.department + strangers)
        parts = []
        for fold in range(FOLDS):
            wanted = rows & (folds == fold)
            others = (folds != fold) & wanted.any()  # A shop without labels has nothing to describe.
            found = CANDIDATES[self.field](evidence.take(wanted), self.memory(others))
            parts.append(replace(found, row=np.flatnonzero(wanted)[found.row]))
        return Candidates.join(parts)


def train(
    examples: pd.DataFrame, field: Field, params: Params, previous: Path | None
) -> tuple[Ranker, pd.DataFrame, Curve]:
    """The model, its guesses for held-out examples, and the curve."""
    settings, seed = getattr(params, field).ranker, params.runtime.seed
    contents, given = texts(examples, field), Labels.of(examples["label"].tolist())
    labels, real, nth = given.keys, ~examples["invented"].to_numpy(), examples["nth"].to_numpy()
    catalogue = _Catalogue(field, Evidence.of(examples, contents), given, real, Lexicon.of(params.backbone))

    teaching, held_out = _parts(examples, labels > 0)
    available, is_large = int(teaching.sum()), held_out.sum() >= ENOUGH_HELD_OUT
    old = Judges.load(previous) if previous else None
    start = old if old and is_large and available <= OUTGROWN * old.examples else None
    draws = np.random.default_rng(seed).random((2, len(labels)))
    chance = _chances(teaching, nth, min(available, settings.examples) * (WARM_SHARE if start else 1))
    teaching, weights = teaching & (draws[0] < chance), chance.max(initial=0) / chance
    strangers = teaching & (draws[1] < STRANGER_SHARE)

    by_group = (_fractions(examples["group"], "fold") * FOLDS).astype(int)
    candidates = catalogue.describe(teaching | held_out, by_group, strangers)
    # A second copy of some examples has all products with its value hidden, to teach new values.
    by_value = np.where(labels > 0, ((labels >> np.uint64(32)) + labels) % FOLDS, by_group)
    findable = teaching & examples["findable"].to_numpy()
    as_new = catalogue.describe(findable & (nth < TITLES_PER_HIDDEN_VALUE), by_value, strangers)

    def fit(rows: Array) -> tuple[Judges, Curve]:
        known, hidden = candidates.take(rows), as_new.take(rows)
        both = Candidates.join([known, replace(hidden, row=hidden.row + len(labels))])
        earlier = start.ranking if start else None
        ranking, curve = trees.grow_ranking(
            both, np.tile(labels, 2), np.tile(weights, 2), settings, seed, earlier
        )
        if start:
            return replace(start, ranking=ranking), curve
        return Judges(
            ranking, trees.grow_presence(ranking, known, labels, weights, seed), None, available
        ), curve

    def guess(judges: Judges, rows: Array) -> pd.DataFrame:
        return judges.guess(candidates.take(rows), contents)[rows]

    new, curve = fit(teaching)
    # The reader knows no brand by name, so it stays as it is for as long as the trees carry on.
    if field == "brand" and params.brand.reader.enabled and is_large and not new.reader:
        from endcap.attributes import reader_training  # PyTorch takes seconds to load.

        new = replace(new, reader=reader_training.train(as_new, labels, contents, params))

    entries = ({0: old} if old else {}) | {settings.trees + 1: new}
    tried = {step: guess(judges, held_out) for step, judges in entries.items()}
    scores = {step: scoring.exact_match(examples[held_out], tried[step]["value"])["f1"] for step in entries}
    winner = max(entries, key=lambda step: (scores[step], step))
    curve += [{"step": step, "validation": score} for step, score in scores.items()]

    guesses = [tried[winner]]
    for fold in range(0 if is_large else FOLDS):
        guesses.append(guess(fit(teaching & (by_group != fold))[0], teaching & (by_group == fold)))
    curve.sort(key=lambda point: point["step"])
    return Ranker(field, catalogue.memory(real), entries[winner]), pd.concat(guesses), curve


def _parts(examples: pd.DataFrame, labelled: Array) -> tuple[Array, Array]:
    """The examples to learn from, and those held out."""
    held_out = labelled & (examples["part"] == "validation").to_numpy()
    if held_out.sum() < PLENTY_HELD_OUT:
        held_out = labelled & (examples["part"] != "train").to_numpy()
    measured = _fractions(examples["id"], "held out") * held_out.sum() < MOST_HELD_OUT
    return labelled & ~held_out, held_out & measured


def _chances(teaching: Array, nth: Array, wanted: float) -> Array:
    """Each example's chance to be among the `wanted`. Rare values teach most; weights undo the bias."""
    if wanted >= teaching.sum():
        return np.ones(len(nth))
    preference = np.where(nth < TITLES_OF_A_RARE_VALUE, RARE_PREFERENCE, 1)
    chance: Array = (preference * wanted / preference[teaching].sum()).clip(max=1)
    return chance


def _fractions(names: pd.Series, purpose: str) -> Array:
    return np.array([text.fraction(f"{purpose} {name}") for name in names.tolist()])
