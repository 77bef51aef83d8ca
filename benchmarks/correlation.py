"""The correlation model against the matcher, on pairs that a blind judge labels.

    python -m benchmarks.correlation WORKSPACE DRAW.txt                  # draw 60 scenes of 10 products
    python -m benchmarks.correlation WORKSPACE DRAW.txt VERDICTS.json    # score

The products are held-out ones that have the words of one of the scene's kinds, whatever the matcher made
of them, so the wrong ones are hard cases. The files are those of benchmarks.acceptance.
"""

import json
from pathlib import Path

import pandas as pd
from sklearn.metrics import roc_auc_score

from benchmarks import acceptance
from endcap import params, paths, tables
from endcap.nn import runtime
from endcap.nn.classifier import Classifier
from endcap.quality import correlation
from endcap.scenes import library

SCENES, PRODUCTS = 60, 10


def draw(out: Path) -> None:
    items, matches = tables.read("items"), tables.read("matches")
    rows = matches.merge(items[items.split == "test"], left_on="product_id", right_on="id")
    rows = rows[rows.groupby("key").id.transform("size") >= PRODUCTS].groupby("key").sample(PRODUCTS)
    scenes = tables.read("scenes")[["key", "title", "source"]]
    acceptance.write(out, scenes[scenes.key.isin(rows.key)].sample(SCENES), rows)


def score(drawn: Path, verdicts: Path) -> None:
    settings, rows = params.load(), acceptance.judged(drawn, verdicts)
    runtime.configure(settings.runtime)
    scenes, model = library.by_key(tables.read("scenes")), Classifier.load(paths.MODELS / "correlation")
    examples = [correlation.example(row.key, row.title, row, scenes) for row in rows.itertuples()]
    systems = {
        "correlation model": (pd.Series(model.probabilities(examples)), settings.quality.min_correlation),
        "matcher": (rows.score, settings.pairs.min_match_score),
    }
    print(f"{rows.fits.sum()} of {len(rows)} pairs fit")
    for name, (scores, threshold) in systems.items():
        passed = scores >= threshold
        result = {
            "auc": roc_auc_score(rows.fits, scores),
            "precision": rows.fits[passed].mean(),
            "recall": passed[rows.fits].mean(),
        }
        print(name, json.dumps({measure: round(value, 3) for measure, value in result.items()}))


if __name__ == "__main__":
    acceptance.draw_or_score(__doc__, draw, score)
