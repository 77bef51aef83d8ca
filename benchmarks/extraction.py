"""Train the default extractors on DATA/catalog, and score and time them beside simple baselines.

python -m benchmarks.extraction DATA [--on test] [--rows 300] [--weekly] [--out FOLDER]

Times are CPU seconds: pin the process to one core.
"""

import argparse
import runpy
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd

from benchmarks import extraction_baselines
from endcap import catalog, paths, text
from endcap.attributes import training
from endcap.attributes.examples import Field
from endcap.attributes.extractor import FIELDS, Extractor
from endcap.attributes.ranker import Ranker
from endcap.catalog import splits
from endcap.params import Params

TEST_FILES = {"brand": ["brand", "brand-unseen", "other-shops"], "mpn": ["mpn", "other-shops"]}
UNSEEN_SHARE = {"brand": 0.08, "mpn": 0.15}
LARGEST_UNSEEN = 30  # Products of one value, so that no big brand decides the score.
RANDOM_SHARE = 0.06
MOSTLY_PARTS = "wal|ice|wdc|pcs|mon"  # Ids in the parts file, which test/brand doesn't draw from.

Exams = dict[str, list[dict[str, Any]]]


def development_split(products: pd.DataFrame, field: Field) -> tuple[pd.DataFrame, Exams]:
    """Products to train on, and others held out: values that training never sees, and random rows."""
    keys = products[field].map(text.key)
    unseen = (keys != "") & (_draws(keys) < UNSEEN_SHARE[field])
    exams = {"unseen": unseen}
    if field == "brand":
        unseen = unseen & (keys.map(keys.value_counts()) <= LARGEST_UNSEEN)
        drawn = (_draws(products["id"]) < RANDOM_SHARE) & ~products["id"].str.match(MOSTLY_PARTS)
        exams = {"random": (keys != "") & ~unseen & drawn, "unseen": unseen}
    rest = products[~pd.DataFrame(exams).any(axis=1)]
    return rest, {name: products[rows].to_dict("records") for name, rows in exams.items()}


def train(products: pd.DataFrame, field: Field, previous: Path | None = None) -> Extractor:
    parts, began = splits.assign(products, Params().split), time.process_time()
    trained = training.train(products, parts, field, Params(), previous)
    scores = [round(point["validation"], 4) for point in trained.curve if "validation" in point]
    print(
        f"{field}, {'weekly' if previous else 'cold'}: {len(products):,} products in "
        f"{time.process_time() - began:.0f} s; held-out F1, last week's first: {scores}; "
        f"threshold {trained.extractor.calibration.threshold}"
    )
    return trained.extractor


def variants(extractor: Extractor) -> dict[str, Extractor]:
    """The trees don't depend on the reader, so taking it away gives the fast setting's best guesses."""
    model = extractor.model
    if not (isinstance(model, Ranker) and model.judges.reader):
        return {"default": extractor}
    fast = replace(model, judges=replace(model.judges, reader=None))
    return {"default": extractor, "without the reader": replace(extractor, model=fast)}


def examine(
    extractor: Extractor, taught: pd.DataFrame, field: Field, exam: list[dict[str, Any]], scorer: Any
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Each system's scores, and the default's best guesses."""
    products = catalog.from_frame(pd.DataFrame(exam).filter(["id", "title", "description", "category"]))

    def score(values: pd.Series) -> Any:
        return scorer(field, exam, dict(zip(products["id"], values, strict=True)))

    table, guesses = {}, {}
    for name, variant in variants(extractor).items():
        began = time.process_time()
        guesses[name] = variant.predict(products, 0)
        speed = round(len(products) / (time.process_time() - began))
        table[name] = {"f1": score(guesses[name]["value"])["f1"], "rows/s": speed}
    filled = score(extractor.predict(products)["value"])
    table["default"] |= {
        "n": filled["n"],
        "fill precision": filled["fill_precision"],
        "at recall": filled["recall"],
    }
    table["without categories"] = {
        "f1": score(extractor.predict(products.assign(category=""), 0)["value"])["f1"]
    }
    for name, baseline in extraction_baselines.of(field, taught).items():
        table[name] = {"f1": score(products["title"].map(baseline))["f1"]}
    labels = [row.get(field, "") for row in exam]
    return pd.DataFrame(table).T, products[["id", "title"]].assign(label=labels).join(guesses["default"])


def run(options: argparse.Namespace, out: Path) -> None:
    scoring = runpy.run_path(str(options.data.parent / "score.py"))
    products = catalog.read(sorted(map(str, (options.data / "catalog").iterdir()))).products
    for field in options.fields:
        if options.on == "dev":
            taught, exams = development_split(products, field)
        else:
            test = options.data / "test"
            taught, exams = (
                products,
                {name: scoring["read"](test / f"{name}.jsonl.gz") for name in TEST_FILES[field]},
            )
        if options.rows:
            labelled = taught[taught[field] != ""]
            taught = labelled.loc[_draws("sample " + labelled["id"]).nsmallest(options.rows).index]
        extractor = train(taught, field)
        extractor.save(out / paths.MODELS / field)
        for name, exam in exams.items():
            table, guesses = examine(extractor, taught, field, exam, scoring["score"])
            guesses.to_csv(out / f"{field}-{name}.csv", index=False)
            print(f"{options.on}/{name}, {field}", table.to_string(na_rep=""), sep="\n", flush=True)
        if options.weekly:
            train(products, field, out / paths.MODELS / field)


def _draws(names: pd.Series) -> pd.Series:
    return ("dev " + names).map(text.fraction)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path, help="holds catalog/ and test/, with score.py beside it")
    parser.add_argument("--on", choices=["dev", "test"], default="dev", help="dev is a split of catalog/")
    parser.add_argument("--fields", nargs="+", choices=FIELDS, default=FIELDS)
    parser.add_argument("--rows", type=int, help="train on so many labelled products")
    parser.add_argument("--weekly", action="store_true", help="then carry the model on to all of catalog/")
    parser.add_argument("--out", type=Path, help="keep the models and guesses here")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        run(options, options.out or Path(scratch))


if __name__ == "__main__":
    main()
