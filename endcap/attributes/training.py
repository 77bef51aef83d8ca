"""Training and calibrating the extractor of one field."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from endcap import text
from endcap.attributes import examples, ranker_training, scoring
from endcap.attributes.calibration import Calibration
from endcap.attributes.examples import Field
from endcap.attributes.extractor import Extractor
from endcap.params import Params
from endcap.tracking import Curve

FORMAT = 1  # Raise it when features change, so that last week's model is not carried on.


@dataclass(frozen=True)
class Trained:
    extractor: Extractor
    metrics: dict[str, float]
    breakdown: pd.DataFrame
    curve: Curve


def recipe(field: Field, params: Params) -> list[object]:
    """What last week's model must share with this week's to be carried on."""
    settings = getattr(params, field)
    reader = params.brand.reader if field == "brand" else None
    return [FORMAT, params.backbone, params.split, getattr(settings, settings.model), reader]


def train(
    products: pd.DataFrame, splits: pd.DataFrame, field: Field, params: Params, previous: Path | None = None
) -> Trained:
    settings = getattr(params, field)
    rows = examples.build(products, splits, field, settings.max_rows)
    fit: Callable[..., tuple[Any, pd.DataFrame, Curve]] = ranker_training.train
    if settings.model != "ranker":
        from endcap.attributes import network_training  # PyTorch takes seconds to load.

        fit = network_training.train
    model, guesses, curve = fit(rows, field, params, previous)
    held_out = rows.loc[guesses.index]
    calibration = Calibration.fit(
        guesses, scoring.matches(guesses["value"], held_out["label"]), settings.precision
    )
    spellings = usual_spellings(products[field]) if field == "brand" else {}
    extractor = Extractor(settings.model, model, calibration, spellings, int((products[field] != "").sum()))

    real = ~held_out["invented"]
    best = scoring.exact_match(held_out[real], guesses["value"][real])
    filled = scoring.exact_match(held_out[real], guesses["value"].where(calibration.fills(guesses), "")[real])
    metrics = {name: best[name] for name in ("rows", "precision", "recall", "f1")}
    metrics |= {"fill_precision": filled["fill_precision"], "fill_recall": filled["recall"]}
    metrics |= {} if calibration.threshold is None else {"threshold": calibration.threshold}
    return Trained(extractor, metrics, scoring.breakdown(held_out[real], guesses["value"][real]), curve)


def usual_spellings(values: pd.Series) -> dict[str, str]:
    counts = sorted(values.value_counts().items(), key=lambda pair: (pair[1], pair[0]))
    return {text.key(value): value for value, _ in counts if text.key(value)}
