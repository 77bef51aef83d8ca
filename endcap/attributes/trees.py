"""Boosted trees that pick one candidate for each product, and say whether any is right.

`labels` (the keys of the right values) and `weights` are by row.
"""

from typing import Any

import lightgbm
import numpy as np
from lightgbm import Booster

from endcap.attributes.evidence import Candidates, softmax, winners
from endcap.attributes.settings import RankerSettings
from endcap.attributes.words import Array
from endcap.tracking import Curve

FEWEST_ROWS = 20  # With fewer, the rule of thumb is left alone.
PRIOR_WEIGHT = 0.6
FIRST_TREES, HOPELESS = 60, 1e-3  # A probability.
PRESENCE_TREES = 150
KEPT_FROM_LAST_WEEK = 0.9
_COMMON = {
    "verbose": -1,
    "deterministic": True,
    "force_col_wise": True,
    "feature_pre_filter": False,
    "max_bin": 63,
    "lambda_l2": 5,
}


def grow_ranking(
    candidates: Candidates,
    labels: Array,
    weights: Array,
    settings: RankerSettings,
    seed: int,
    earlier: Booster | None,
) -> tuple[Booster | None, Curve]:
    """Trees that maximise the softmax probability of each row's right candidate, and their training loss."""
    candidates = candidates.take(_answerable(candidates, labels))
    right = candidates.key == labels[candidates.row]
    if right.sum() < FEWEST_ROWS:
        return None, []
    # Replacing the last trees, rather than adding to them, keeps the model's size from week to week.
    kept = max(1, int(earlier.current_iteration() * KEPT_FROM_LAST_WEEK)) if earlier else 0
    start = Booster(model_str=earlier.model_to_string(kept)) if earlier else None
    weight = weights[candidates.row]
    curve: Curve = []

    def gradients(scores: Array, _: object) -> tuple[Array, Array]:
        probability = softmax(candidates.row, scores + PRIOR_WEIGHT * candidates.prior)
        curve.append(
            {"step": kept + len(curve) + 1, "loss": float(-np.log(probability[right] + 1e-9).mean())}
        )
        return weight * (probability - right), weight * probability * (1 - probability) + 1e-6

    options = {
        "objective": gradients,
        "num_leaves": min(settings.leaves, 4 + int(right.sum()) // 200),
        "learning_rate": settings.learning_rate,
        "feature_fraction": 0.25,
        "min_sum_hessian_in_leaf": 2,
        "seed": seed,
    }
    rows = lightgbm.Dataset(candidates.features, right)
    return lightgbm.train(_COMMON | options, rows, max(1, settings.trees - kept), init_model=start), curve[
        ::10
    ]


def grow_presence(
    ranking: Booster | None, candidates: Candidates, labels: Array, weights: Array, seed: int
) -> Booster | None:
    """Trees that tell, from the best candidate alone, whether the text holds the value at all."""
    if ranking is None or not len(candidates.row):
        return None
    best = winners(candidates.row, probabilities(ranking, candidates))
    present = _answerable(candidates, labels)[candidates.row[best]]
    options = {
        "objective": "binary",
        "num_leaves": min(48, 4 + len(best) // 200),
        "min_data_in_leaf": 5,
        "feature_fraction": 0.3,
        "learning_rate": 0.07,
        "seed": seed,
    }
    rows = lightgbm.Dataset(candidates.features[best], present, weight=weights[candidates.row[best]])
    return lightgbm.train(_COMMON | options, rows, PRESENCE_TREES)


def probabilities(ranking: Booster | None, candidates: Candidates) -> Array:
    """A candidate that the first trees find hopeless isn't shown to the rest."""
    scores = PRIOR_WEIGHT * candidates.prior
    scores = scores + predict(ranking, candidates.features, 0.0, num_iteration=FIRST_TREES)
    if ranking and ranking.current_iteration() > FIRST_TREES:
        hopeful = softmax(candidates.row, scores) >= HOPELESS
        scores[hopeful] += predict(ranking, candidates.features[hopeful], 0.0, start_iteration=FIRST_TREES)
        scores[~hopeful] = -1e4
    return softmax(candidates.row, scores)


def predict(booster: Booster | None, features: Array, untaught: float, **which_trees: Any) -> Array:
    if not booster or not len(features):
        return np.full(len(features), untaught)
    return np.asarray(booster.predict(features, **which_trees))


def _answerable(candidates: Candidates, labels: Array) -> Array:
    return np.bincount(candidates.row, candidates.key == labels[candidates.row], len(labels)) > 0
