"""Turning a model's scores into the probability of being right, and choosing when to fill a cell."""

import math
from dataclasses import dataclass

import numpy as np
import pandas as pd

from endcap.attributes.words import Array

LOWEST_THRESHOLD = 0.85  # However many sure rows make up for them, guesses below this are not written.
STANDARD_ERRORS = 2.0
_UNTAUGHT = np.array([0.0, 0.5, 0.5, 0.5])


@dataclass(frozen=True)
class Calibration:
    weights: list[float]
    threshold: float | None  # None if no confidence was shown to be precise enough.
    trusts_plain: bool  # Without a threshold: whether to fill the values that the text leaves no doubt of.

    @classmethod
    def fit(cls, guesses: pd.DataFrame, right: Array, precision: float) -> Calibration:
        from scipy.optimize import minimize

        answered = (guesses["value"] != "").to_numpy()
        guesses, right = guesses[answered], right[answered]
        signals = _signals(guesses)

        def loss(weights: Array) -> float:
            logits = signals @ weights
            return float(
                (np.logaddexp(0, logits) - right * logits).sum() + ((weights - _UNTAUGHT) ** 2).sum()
            )

        weights = minimize(loss, _UNTAUGHT, bounds=[(None, None), *[(0, None)] * 3]).x.tolist()
        plain = right[guesses["plain"].to_numpy()]
        threshold = _threshold(cls(weights, None, False).confidence(guesses), right, precision)
        return cls(weights, threshold, bool(plain.sum() >= precision * len(plain)))

    def confidence(self, guesses: pd.DataFrame) -> Array:
        probability = 1 / (1 + np.exp(-_signals(guesses) @ self.weights))
        confidence: Array = np.where(guesses["value"] != "", probability.round(4), 0.0)
        return confidence

    def fills(self, guesses: pd.DataFrame, min_confidence: float | None = None) -> Array:
        threshold = self.threshold if min_confidence is None else min_confidence
        if threshold is None:
            return np.asarray(guesses["plain"] & self.trusts_plain)
        return np.asarray((guesses["value"] != "") & (self.confidence(guesses) >= threshold))


def _signals(guesses: pd.DataFrame) -> Array:
    choice, presence = guesses["choice"].to_numpy(float), guesses["presence"].to_numpy(float)
    probabilities = np.column_stack([0.5 + 0 * choice, choice, presence, choice * presence]).clip(
        1e-4, 1 - 1e-4
    )
    signals: Array = np.log(probabilities / (1 - probabilities))
    signals[:, 0] = 1
    return signals


def _threshold(confidence: Array, right: Array, precision: float) -> float | None:
    """The lowest confidence above which precision reaches the target by Wilson's lower bound."""
    order = np.argsort(-confidence)
    confidence, count = confidence[order], np.arange(1, len(order) + 1)
    share, slack = np.cumsum(right[order]) / count, STANDARD_ERRORS**2 / count
    lower = (share + slack / 2 - np.sqrt(slack * (share * (1 - share) + slack / 4))) / (1 + slack)
    last_of_equals = np.diff(confidence, append=-math.inf) < 0
    safe = confidence[
        (lower >= precision) & last_of_equals & (confidence >= min(LOWEST_THRESHOLD, precision))
    ]
    return float(safe[-1]) if len(safe) else None
