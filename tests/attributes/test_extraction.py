import subprocess
import sys
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import torch

from endcap import catalog
from endcap.attributes import brand_features, extract, ranker_training, reader, scoring, training
from endcap.attributes.calibration import Calibration
from endcap.attributes.evidence import Evidence, label_keys
from endcap.attributes.extractor import Extractor
from endcap.attributes.reader_training import SpanScorer
from endcap.attributes.words import Words
from endcap.errors import EndcapError
from endcap.nn.backbone import pretrained

ODD_TITLES = ["", "!!!", "露营帐篷 ZX-900", "İß ǅ \x00 😀", "[SEP] " * 300, "x" * 5000]
READER = {"training": {"steps": 20, "epochs": 2, "batch_size": 16, "learning_rate": 1e-3}}


def titled(titles):
    return catalog.from_frame(pd.DataFrame({"id": "same", "title": titles}))


def validations(trained):
    return [point["validation"] for point in trained.curve if "validation" in point]


def test_new_values_are_found_and_absent_ones_left_empty(shop, trained_workspace):
    products = shop(200, seed=1)
    holds = products.index % 10 > 0
    guessed, filled = extract(products, trained_workspace, 0), extract(products, trained_workspace)
    for field in ("brand", "mpn"):
        assert scoring.matches(guessed[field], products[field])[holds].mean() > 0.9
        assert (filled[field][~holds] == "").all()
    assert (filled.mpn[holds] != "").mean() > 0.9


def test_each_row_gets_its_own_answer_whatever_its_neighbours(shop, trained_workspace):
    products = pd.concat([shop(4), shop(4), titled(ODD_TITLES)])
    found = extract(products, trained_workspace, 0)
    assert list(found) == ["id", "brand", "brand_confidence", "mpn", "mpn_confidence"]
    assert list(found.id) == list(products.id) and found.brand_confidence.between(0, 1).all()
    alone = [extract(products.iloc[[row]], trained_workspace, 0) for row in range(len(products))]
    pd.testing.assert_frame_equal(found, pd.concat(alone))
    assert extract(products[:0], trained_workspace).shape == (0, 5)


def test_bad_requests_are_explained(shop, trained_workspace, tmp_path):
    with pytest.raises(EndcapError, match="between 0 and 1"):
        extract(shop(1), trained_workspace, 97)
    with pytest.raises(EndcapError, match="dvc repro"):
        extract(shop(1), tmp_path)


def test_the_default_models_load_without_torch():
    check = "import sys, endcap.attributes.extractor; assert 'torch' not in sys.modules"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


def test_brands_are_written_in_the_usual_spelling(shop, trained_workspace):
    brand = next(name for name in shop(500).brand if " " in name)
    found = extract(titled([f"{brand.upper().replace(' ', '-')} soft steel mug"]), trained_workspace, 0)
    assert list(found.brand) == [brand]
    assert training.usual_spellings(pd.Series(["ACME", "Acme", "", "Acme"])) == {"acme": "Acme"}


def test_a_runs_key_is_that_of_its_text():
    title = "Straße & Söhne X-1/b 露营 o'neil"
    words = Words.of(["other text", title]).take(np.array([False, True]))
    spans = words.runs(words.real, 4, words.real)
    runs = [
        title[start:end] for start, end in zip(words.start[spans.first], words.end[spans.last], strict=True)
    ]
    assert len(runs) == 30 and list(spans.key) == list(label_keys(runs))


@pytest.mark.parametrize("labels", [0, 1, 12])
def test_with_few_labels_only_plain_values_are_filled(shop, teach, labels):
    products = shop(60)
    few = products.assign(
        **{field: products[field].where(products.index <= labels, "")[1:] for field in ("brand", "mpn")}
    )
    few = few.fillna({"brand": "", "mpn": ""})
    brands, numbers = (teach(few, field).extractor for field in ("brand", "mpn"))
    filled = brands.predict(products).value
    assert (filled == products.brand)[filled != ""].all() and (filled != "").any() == (labels > 0)
    assert list(numbers.predict(titled(["mug, MPN: QX-4410", "mug QX-4410"])).value) == ["QX-4410", ""]


def test_the_threshold_keeps_its_precision_on_other_rows():
    def sample(seed):
        draw = np.random.default_rng(seed)
        truth = draw.beta(5, 0.5, 20_000)
        overconfident = pd.DataFrame({"value": "x", "choice": truth**0.2, "presence": 0.9, "plain": False})
        return overconfident, draw.random(len(truth)) < truth

    calibration, (guesses, right) = Calibration.fit(*sample(0), 0.97), sample(1)
    filled = calibration.fills(guesses)
    assert 0.968 < right[filled].mean() < 0.98 and filled.mean() > 0.6
    assert calibration.confidence(guesses).mean() == pytest.approx(right.mean(), abs=0.01)
    assert Calibration.fit(guesses, np.arange(len(right)) % 2 == 0, 0.97).threshold is None


def test_the_exported_reader_equals_the_network_that_was_trained(
    shop, trained_workspace, tiny_backbone, tmp_path
):
    torch.manual_seed(0)
    network = SpanScorer(pretrained(str(tiny_backbone))).requires_grad_(False)
    for weight in network.parameters():
        weight += 0.1 * torch.randn_like(weight)
    network.as_reader().save(tmp_path)
    products = pd.concat([shop(40), titled(ODD_TITLES)])
    titles, memory = products.title.tolist(), Extractor.load("brand", trained_workspace).model.memory
    candidates = brand_features.candidates(Evidence.of(products, titles), memory)
    expected = network.scores(reader.encode(network.tokenizer, candidates, titles))
    loaded, spread = reader.Reader.load(tmp_path), np.ptp(expected[expected.isfinite()].numpy())
    np.testing.assert_allclose(
        loaded.scores(candidates, titles), expected[expected.isfinite()], atol=0.05 * spread
    )

    even = 1 / np.bincount(candidates.row)[candidates.row]
    sure = (np.diff(candidates.row, prepend=-1) > 0) * 1.0
    assert not np.allclose(loaded.revise(even, candidates, titles), even, atol=0.01)
    np.testing.assert_allclose(loaded.revise(sure, candidates, titles), sure, atol=1e-6)


class TestNextWeek:
    @pytest.fixture(autouse=True)
    def small_is_large(self, monkeypatch):
        monkeypatch.setattr(ranker_training, "ENOUGH_HELD_OUT", 50)

    def test_it_carries_on_last_weeks_trees_and_reader(self, shop, teach, tmp_path):
        teach(shop(600), "brand", reader=READER).extractor.save(tmp_path)
        trained = teach(shop(700), "brand", tmp_path, reader=READER)
        assert [point["step"] for point in trained.curve if "loss" in point] == [28]
        assert trained.extractor.model.judges.reader.graph == (tmp_path / "reader/graph.onnx").read_bytes()
        assert len(validations(trained)) == 2

    def test_a_worse_model_does_not_replace_last_weeks(self, shop, teach, tmp_path, monkeypatch):
        products = shop(600)
        old = teach(products, "mpn")
        old.extractor.save(tmp_path)
        grow = ranker_training.trees.grow_ranking

        def misled(candidates, labels, weights, settings, seed, earlier):
            return grow(
                replace(candidates, key=np.roll(candidates.key, 1)), labels, weights, settings, seed, None
            )

        monkeypatch.setattr(ranker_training.trees, "grow_ranking", misled)
        trained = teach(products, "mpn", tmp_path)
        previous, new = validations(trained)
        assert new < previous == trained.metrics["f1"] == old.metrics["f1"]

    def test_a_catalogue_that_outgrew_its_model_starts_afresh(self, shop, teach, tmp_path):
        teach(shop(200), "mpn").extractor.save(tmp_path)
        steps = [point["step"] for point in teach(shop(600), "mpn", tmp_path).curve]
        assert steps[:2] == [0, 1]

    def test_the_reader_can_be_switched_off(self, shop, teach):
        trained = teach(shop(300), "brand", reader={"enabled": False})
        assert trained.extractor.model.judges.reader is None and trained.metrics["f1"] > 0.9
