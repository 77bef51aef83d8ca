"""Boosted trees that pick one candidate for each product, and say whether any is right.

`labels` are the keys of the right values, by row.
"""

from dataclasses import dataclass

import lightgbm
import numpy as np
from lightgbm import Booster

from endcap.attributes.evidence import Candidates, openings
from endcap.attributes.settings import RankerSettings
from endcap.attributes.words import Array

FEWEST_ROWS = 20  # With fewer, the rule of thumb is left alone.
PRIOR_WEIGHT = 0.6
PRESENCE_TREES = 150
_COMMON = {
    "verbose": -1,
    "deterministic": True,
    "force_col_wise": True,
    "feature_pre_filter": False,
    "max_bin": 63,
    "lambda_l2": 5,
}


@dataclass(frozen=True)
class Trees:
    ranking: Booster | None = None
    presence: Booster | None = None

    def choose(self, candidates: Candidates) -> tuple[Array, Array, Array]:
        """For each row: its best candidate, that one's probability, and the probability that any is right."""
        probability = _probability(self.ranking, candidates)
        best = _best(candidates.row, probability)
        presence = 0.5 + 0.0 * best
        if self.presence and len(best):
            presence = np.asarray(self.presence.predict(candidates.features[best]))
        return best, probability[best], presence


def grow(
    candidates: Candidates, labels: Array, settings: RankerSettings, seed: int, start: Booster | None = None
) -> Booster | None:
    """Trees that maximise the softmax probability of each row's right candidate."""
    candidates = candidates.take(_answerable(candidates, labels))
    right = candidates.key == labels[candidates.row]
    if right.sum() < FEWEST_ROWS:
        return None

    def gradients(scores: Array, _: object) -> tuple[Array, Array]:
        probability = _softmax(candidates.row, scores + PRIOR_WEIGHT * candidates.prior)
        return probability - right, probability * (1 - probability) + 1e-6

    options = {
        "objective": gradients,
        "num_leaves": min(settings.leaves, 4 + int(right.sum()) // 200),
        "learning_rate": settings.learning_rate,
        "feature_fraction": 0.25,
        "min_sum_hessian_in_leaf": 2,
        "seed": seed,
    }
    rounds = max(1, settings.trees - (start.current_iteration() if start else 0))
    return lightgbm.train(
        _COMMON | options, lightgbm.Dataset(candidates.features, right), rounds, init_model=start
    )


def with_presence(ranking: Booster | None, candidates: Candidates, labels: Array, seed: int) -> Trees:
    """Add trees that tell, from the best candidate alone, whether the text holds the value at all."""
    if ranking is None or not len(candidates.row):
        return Trees()
    best = _best(candidates.row, _probability(ranking, candidates))
    present = _answerable(candidates, labels)[candidates.row[best]]
    options = {
        "objective": "binary",
        "num_leaves": min(48, 4 + len(best) // 200),
        "min_data_in_leaf": 5,
        "feature_fraction": 0.3,
        "learning_rate": 0.07,
        "seed": seed,
    }
    rows = lightgbm.Dataset(candidates.features[best], present)
    return Trees(ranking, lightgbm.train(_COMMON | options, rows, PRESENCE_TREES))


def measure(ranking: Booster | None, candidates: Candidates, labels: Array) -> dict[str, float]:
    """Loss and accuracy on the rows that have a right candidate."""
    candidates = candidates.take(_answerable(candidates, labels))
    right, probability = candidates.key == labels[candidates.row], _probability(ranking, candidates)
    rows = max(1, right.sum())
    return {
        "loss": float(-np.log(probability[right] + 1e-9).sum() / rows),
        "validation": float(right[_best(candidates.row, probability)].sum() / rows),
    }


def first(ranking: Booster, share: float) -> Booster:
    return Booster(model_str=ranking.model_to_string(max(1, int(ranking.current_iteration() * share))))


def _answerable(candidates: Candidates, labels: Array) -> Array:
    return np.bincount(candidates.row, candidates.key == labels[candidates.row], len(labels)) > 0


def _probability(ranking: Booster | None, candidates: Candidates) -> Array:
    learnt = np.asarray(ranking.predict(candidates.features)) if ranking and len(candidates.row) else 0
    return _softmax(candidates.row, PRIOR_WEIGHT * candidates.prior + learnt)


def _softmax(row: Array, scores: Array) -> Array:
    starts, sizes = openings(row)
    weights = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes))
    probability: Array = weights / np.repeat(np.add.reduceat(weights, starts), sizes)
    return probability


def _best(row: Array, scores: Array) -> Array:
    starts, sizes = openings(row)
    return np.lexsort((-scores, np.repeat(starts, sizes)))[starts]
