"""Each scene stage, fed a fault, stops before it writes."""

import importlib

import numpy as np
import pandas as pd
import pytest

from endcap import files, gates, params, paths, tables, training_run
from endcap.errors import GateError
from endcap.nn.lineage import Lineage
from endcap.nn.training import Result


def twice(frame):
    return pd.concat([frame, frame.head(1)], ignore_index=True)


def unscored(frame):
    return frame.assign(score=np.nan)


def one_bad_pair(frame):
    return pd.DataFrame([dict.fromkeys(frame.columns, "x") | {"score": 1.5}])


FAULTS = [  # The stage, the function whose result is spoilt, how, and the table that must survive.
    ("assign_kinds", "describe", lambda items: items.assign(kind=""), "items"),
    ("match", "matching.match", unscored, "matches"),
    ("pairs", "known_pairs", twice, "pairs"),
    ("find_phrases", "phrases.collect", twice, "phrases"),
    ("mine", "mine", one_bad_pair, "mined"),
    ("generate", "Generator.write", unscored, "generated"),
    ("cluster", "cluster_titles", lambda titles: titles.assign(cluster=0), "clusters"),
    ("quality_control", "candidates.judge", unscored, "candidates"),
    ("curate", "curate", lambda found: found._replace(members=found.members[::9]), "members"),
]


def stage(name):
    return importlib.import_module(f"endcap.stages.{name}")


@pytest.mark.parametrize(("name", "function", "spoil", "table"), FAULTS, ids=[fault[0] for fault in FAULTS])
def test_a_data_gate_stops_its_stage(copy, monkeypatch, name, function, spoil, table):
    *path, attribute = function.split(".")
    owner = getattr(stage(name), path[0]) if path else stage(name)
    real, before = getattr(owner, attribute), paths.table(table).read_bytes()
    monkeypatch.setattr(owner, attribute, lambda *arguments: spoil(real(*arguments)))
    with pytest.raises(GateError, match=f"the {name} gate failed"):
        stage(name).main(params.load())
    assert paths.table(table).read_bytes() == before


def test_the_ocr_gate_stops_its_stage(copy):
    tables.write("products", twice(tables.read("products")))
    with pytest.raises(GateError, match="one row a product"):
        stage("ocr").main(params.load())


@pytest.mark.parametrize(
    ("name", "section", "metric"),
    [
        ("pretrain", "pretrain", "consistency"),
        ("find_phrases", "phrases", "auc"),
        ("train_miner", "miner", "auc"),
        ("train_generator", "generator", "token_probability"),
        ("train_encoder", "encoder", "retrieval"),
        ("train_coherence", "coherence", "auc"),
        ("train_correlation", "correlation", "auc"),
    ],
)
def test_a_metric_floor_stops_an_untrained_model(copy, monkeypatch, name, section, metric):
    monkeypatch.setattr(training_run, "FEWEST_HELD_OUT_ROWS", 1)
    monkeypatch.setattr("endcap.scenes.encoder.retrieval", lambda *_: 0.5)  # Untrained, it finds them all.
    changes = {f"min_{metric}": 1.0} | ({} if section == "phrases" else {"training": {"steps": 1}})
    paths.PARAMS.write_text(params.render(paths.PARAMS, {section: changes}))
    with pytest.raises(GateError, match=f"{metric} is at least 1"):
        stage(name).main(params.load())


def test_a_floor_spares_a_shop_too_small_to_measure(copy):
    paths.PARAMS.write_text(params.render(paths.PARAMS, {"miner": {"min_auc": 0.9}}))
    run = training_run.TrainingRun(Lineage.of_scene_model("miner", params.load()), params.load())
    run.finish(run.pretrained(), Result({"held_out_rows": 6, "auc": 0.1}, []), "auc")
    assert files.read_json(paths.GATE_RESULTS / "miner.json")["passed"]


def test_a_failure_names_the_check_and_shows_rows(workspace):
    frame = pd.DataFrame({"id": ["fine", "culprit"], "score": [0.5, 7]})
    with pytest.raises(GateError, match=r'(?s)"scores are small": 1 of 2 rows.*culprit') as failure:
        gates.check(
            "demo", frame, {"scores are small": gates.between("score", 0, 1), "ids": gates.unique("id")}
        )
    assert "fine" not in str(failure.value)
    assert not files.read_json(paths.GATE_RESULTS / "demo.json")["passed"]
