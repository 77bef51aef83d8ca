import shutil

import pandas as pd
import pytest
from endcap.stages import enrich, train_brand, train_mpn

from endcap import files, paths, tables, tracking
from endcap.attributes import enrichment
from endcap.attributes.extractor import Extractor
from endcap.catalog import splits
from endcap.catalog.settings import SplitSettings
from endcap.errors import GateError


@pytest.fixture
def ingest(workspace, monkeypatch):
    # Making MLflow's database takes seconds, and has tests of its own.
    monkeypatch.setattr(
        tracking, "record_training", lambda name, _, metrics, curve: tracking.write_metrics(name, metrics)
    )

    def write(products):
        tables.write("products", products)
        tables.write("splits", splits.assign(products, SplitSettings()))

    return write


@pytest.fixture
def gappy(ingest, shop, trained_workspace):
    """A catalogue with every other value missing and one wrong brand, and models for it."""
    products = shop(100)
    products.loc[::2, ["brand", "mpn"]] = ""
    products.loc[1, "brand"] = "=Mistake"
    ingest(products)
    shutil.copytree(trained_workspace / paths.MODELS, paths.MODELS)
    return products


def test_enrich_fills_gaps_and_lists_disagreements_without_overwriting(gappy, shop, configure):
    enrich.main(configure())
    found, truth = tables.read("catalog"), shop(100)
    for field in ("brand", "mpn"):
        source = found[f"{field}_source"]
        assert found[field][1::2].equals(gappy[field][1::2]) and set(source[1::2]) == {"shop"}
        assert list(found[field][source == "extracted"]) == list(truth[field][source == "extracted"])
        assert (source == "extracted").sum() >= 36 and set(source[::10]) == {""}
    review = pd.read_csv(paths.ENRICHED / "disagreements.csv")
    assert review[["id", "shop_value", "extracted_value"]].values.tolist() == [
        ["0-1", "'=Mistake", truth.brand[1]]
    ]
    assert len(pd.read_csv(paths.ENRICHED / "catalog.csv")) == 100


def test_a_catalogue_without_labels_runs_and_says_why_it_stays_empty(ingest, shop, configure):
    ingest(shop(30).assign(brand="", mpn=""))
    for stage in (train_brand, train_mpn, enrich):
        stage.main(configure())
    assert tables.read("brand_splits").empty and set(tables.read("catalog").brand) == {""}
    assert "30 left empty because the shop's own values (0)" in (paths.ENRICHED / "summary.txt").read_text()


def test_last_weeks_model_is_found_in_the_state(ingest, shop, configure, monkeypatch):
    ingest(shop(150))
    train_brand.main(configure())
    assert len(tables.read("brand_splits")) == 150 and Extractor.load("brand").labelled == 150
    shutil.move(paths.MODELS, paths.STATE / "models")
    curves = []
    monkeypatch.setattr(tracking, "record_training", lambda *record: curves.append(record[-1]))
    train_brand.main(configure())
    train_brand.main(configure(brand={"ranker": {"trees": 5}}))
    assert [curve[0]["step"] for curve in curves] == [0, 1]


@pytest.mark.parametrize(("stage", "field"), [(train_brand, "brand"), (train_mpn, "mpn")])
def test_the_training_gate_refuses_labels_that_cannot_be_learnt(ingest, shop, configure, stage, field):
    products = shop(200)
    any_word = [title.split()[row * 7 % 11 % 4] for row, title in enumerate(products.title)]
    ingest(products.assign(**{field: any_word}))
    with pytest.raises(GateError, match=f"lower {field}.min_f1"):
        stage.main(configure())
    assert not (paths.MODELS / field).exists()
    assert not files.read_json(paths.GATE_RESULTS / f"train_{field}.json")["passed"]


@pytest.mark.parametrize(
    ("fault", "claim"),
    [
        (lambda catalog, field: catalog.assign(**{field: "Other"}), "own brand is kept.*own mpn is kept"),
        (lambda catalog, field: catalog.assign(**{f"{field}_confidence": 2.0}), "brand has a.*mpn has a"),
        (lambda catalog, field: catalog[:50], "every product is kept"),
    ],
    ids=["overwritten", "confidence", "lost"],
)
def test_the_enrich_gate_can_fail(gappy, configure, monkeypatch, fault, claim):
    fill = enrichment.fill
    monkeypatch.setattr(
        enrichment, "fill", lambda rows, field, found: fault(fill(rows, field, found.loc[rows.index]), field)
    )
    with pytest.raises(GateError, match=f"(?s){claim}"):
        enrich.main(configure())
    assert not paths.ENRICHED.exists()
