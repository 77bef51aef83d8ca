"""The tables of OpenBrand and of the dilated-CNN write-up, on any labelled catalogue.

python -m benchmarks.extraction_papers FILE... [--steps 300] [--workspace DIR]

Sizes and budgets come from the workspace's params.yaml.
"""

import argparse
import time
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from endcap import catalog, params
from endcap.attributes import examples, paper_splits, scoring
from endcap.attributes.dilated_cnn import DilatedCnn
from endcap.attributes.examples import Field
from endcap.attributes.network import Network
from endcap.attributes.openbrand import OpenBrand
from endcap.attributes.settings import DilatedCnnSettings, OpenBrandSettings
from endcap.catalog import splits
from endcap.errors import EndcapError, reported
from endcap.nn import runtime
from endcap.params import Params


class Variant(NamedTuple):
    crf: bool
    attention: bool
    characters: str


TABLE_4 = {
    "BiLSTM": Variant(False, False, "none"),
    "BiLSTM-CRF": Variant(True, False, "none"),
    "OpenTag": Variant(True, True, "none"),
    "OpenBrand-LSTM": Variant(True, True, "lstm"),
    "OpenBrand-CNN": Variant(True, True, "cnn"),
}
TABLE_5 = TABLE_4 | {
    f"{name} + {characters.upper()}": TABLE_4[name]._replace(characters=characters)
    for name in ("BiLSTM", "BiLSTM-CRF")
    for characters in ("lstm", "cnn")
}
COMPARED = ["OpenTag", "OpenBrand-LSTM", "OpenBrand-CNN"]


def brand_tables(products: pd.DataFrame, parts: pd.DataFrame, settings: Params, steps: int | None) -> None:
    assigned = paper_splits.assign(products, parts).merge(parts[["id", "group"]])
    rows = {
        split: labelled(products, assigned[assigned[split] != ""].assign(extraction=assigned[split]), "brand")
        for split in ("base", "zero_shot", "new_category")
    }
    tagger = with_steps(settings.brand.openbrand, steps)
    results: dict[str, dict[str, pd.DataFrame]] = {split: {} for split in rows}
    seconds = {}
    for name, variant in TABLE_5.items():
        chosen = tagger.model_copy(update=variant._asdict())
        model, seconds[name] = train_tagger(rows["base"], chosen, settings)
        results["base"][name] = on_test(model, rows["base"])
        if name in COMPARED:
            results["new_category"][name] = on_test(model, rows["new_category"])
            unaware = train_tagger(rows["zero_shot"], chosen, settings)[0]
            results["zero_shot"][name] = on_test(unaware, rows["zero_shot"])
    base, zero_shot, new_category = (pd.concat(result, names=["model"]) for result in results.values())
    show("Table 4: by category", base.loc[list(TABLE_4)], "category")
    show("Table 5: with and without characters", base, "all")
    print("\nTable 6: CPU seconds to train", pd.Series(seconds).round().to_string(), sep="\n")
    show("Table 7: brands that training never saw", zero_shot, "all")
    show("Table 8: new categories", new_category, "all", "category")
    show("Figure 4: by the brand's words", base.loc[COMPARED], "words")


def part_number_table(
    products: pd.DataFrame, parts: pd.DataFrame, settings: Params, steps: int | None
) -> None:
    runtime.configure(settings.runtime)
    rows, cnn = labelled(products, parts, "mpn"), with_steps(settings.mpn.dilated_cnn, steps)
    model, began = DilatedCnn(cnn.channels, cnn.blocks), time.process_time()
    model.fit(rows, cnn.training, None, warm=False)
    seconds, test = time.process_time() - began, rows[(rows["part"] == "test") & ~rows["invented"]]
    values = model.guess(test)["value"]
    right = scoring.matches(values, test["label"]) | ((values == "") & ~test["findable"])
    scores = scoring.exact_match(test, values) | {"accuracy": right.mean(), "seconds": seconds}
    print("\nDilated CNN", pd.Series(scores).round(3).to_string(), sep="\n")


def labelled(products: pd.DataFrame, parts: pd.DataFrame, field: Field) -> pd.DataFrame:
    """As in the papers, OpenBrand's examples all hold their value and the dilated CNN's need not."""
    rows = examples.build(products[products[field] != ""], parts, field, len(products))
    return rows[rows["findable"]] if field == "brand" else rows


def with_steps[Budgeted: (OpenBrandSettings, DilatedCnnSettings)](
    settings: Budgeted, steps: int | None
) -> Budgeted:
    budget = settings.training.model_copy(update={"steps": steps or settings.training.steps})
    return settings.model_copy(update={"training": budget})


def train_tagger(rows: pd.DataFrame, tagger: OpenBrandSettings, settings: Params) -> tuple[Network, float]:
    runtime.configure(settings.runtime)
    model = OpenBrand.untrained(rows["title"][rows["part"] == "train"].tolist(), tagger, settings.backbone)
    began = time.process_time()
    model.fit(rows, tagger.training, tagger.patience, warm=False)
    return model, time.process_time() - began


def on_test(model: Network, rows: pd.DataFrame) -> pd.DataFrame:
    test = rows[rows["part"] == "test"]
    return scoring.breakdown(test, model.guess(test)["value"])


def show(caption: str, results: pd.DataFrame, *groupings: str) -> None:
    table = results[results["by"].isin(groupings)].reset_index().sort_values("group", kind="stable")
    percents = 100 * table.set_index(["group", "rows", "model"])[["precision", "recall", "f1"]].astype(float)
    print(f"\n{caption}", percents.round(1).to_string() if len(table) else "No rows.", sep="\n", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="+")
    parser.add_argument("--steps", type=int, help="most updates for each model")
    parser.add_argument("--workspace", type=Path, default=Path())
    options = parser.parse_args()
    with reported():
        settings = params.load(options.workspace)
        products = catalog.read(options.files, settings.catalog).products
        parts = splits.assign(products, settings.split)
        tables = [
            table
            for field, table in (("brand", brand_tables), ("mpn", part_number_table))
            if (products[field] != "").any()
        ]
        if not tables:
            raise EndcapError("the catalogue has no brands or part numbers to learn from.")
        for table in tables:
            table(products, parts, settings, options.steps)


if __name__ == "__main__":
    main()
