from itertools import product

import pandas as pd
import pytest
import torch

from endcap import text
from endcap.attributes import examples, openbrand, paper_splits, scoring, word_vectors
from endcap.attributes.dilated_cnn import DilatedCnn
from endcap.attributes.extractor import Extractor, extract
from endcap.attributes.network import Marked
from endcap.attributes.openbrand import OpenBrand
from endcap.attributes.settings import OpenBrandSettings
from endcap.catalog import splits
from endcap.catalog.settings import SplitSettings
from endcap.errors import EndcapError
from endcap.settings import Runtime

BUDGET = {"steps": 80, "epochs": 50, "batch_size": 16, "learning_rate": 0.02}
NETWORKS = {
    "brand": {"model": "openbrand", "openbrand": {"word_size": 16, "hidden_size": 16, "training": BUDGET}},
    "mpn": {"model": "dilated_cnn", "dilated_cnn": {"channels": 16, "blocks": 3, "training": BUDGET}},
}
MARKED = [Marked("Acme Works tent AB-12", [(0, 10)]), Marked("", []), Marked("露营 é lamp " * 30, [])]


def test_every_mention_is_tagged():
    title = "Black & Decker drill, by BLACK+DECKER; blackdeckers"
    tags = openbrand.bio_tags(openbrand.tokenize(title), examples.locate("black decker", title))
    assert "".join("OBI"[tag] for tag in tags) == "BIIOOOBIIOO"


def tagger(characters, attention, crf):
    settings = OpenBrandSettings(characters=characters, attention=attention, crf=crf, hidden_size=8)
    return OpenBrand(settings.model_dump(), ["[UNK]", "tent"])


@pytest.mark.parametrize("variant", [*product(["cnn", "lstm", "none"], [True, False], [True, False]), None])
def test_padding_changes_nothing_and_every_weight_learns(variant):
    model = (tagger(*variant) if variant else DilatedCnn(8, 4)).eval()
    together = model.losses(MARKED)
    torch.testing.assert_close(
        together, torch.cat([model.losses([row]) for row in MARKED]), rtol=1e-4, atol=1e-4
    )
    together.sum().backward()
    assert all(weight.grad.isfinite().all() for weight in model.parameters())


@pytest.mark.parametrize("field", NETWORKS)
def test_a_papers_model_learns_is_stored_and_carries_on(field, shop, teach, tmp_path):
    products, folder = shop(400), tmp_path / "data/models" / field
    trained = teach(products, field, **NETWORKS[field])
    assert trained.metrics["f1"] > 0.85
    trained.extractor.save(folder)
    loaded = Extractor.load(field, tmp_path)
    found = loaded.predict(products, 0)
    pd.testing.assert_frame_equal(found, trained.extractor.predict(products, 0))
    assert (found.value[::10] == "").mean() > 0.8  # These titles hold no value.
    assert loaded.predict(products[:0]).empty and list(
        loaded.predict(products[:1].assign(title="")).value
    ) == [""]

    curve = teach(products, field, folder, **NETWORKS[field]).curve
    assert curve[0]["step"] == 0 and curve[-1]["step"] == BUDGET["steps"] / 10


def test_the_papers_models_extract_on_the_chosen_device(shop, teach, tmp_path, monkeypatch):
    products = shop(20)
    for field, settings in NETWORKS.items():
        teach(products, field, **settings).extractor.save(tmp_path / "data/models" / field)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    with pytest.raises(EndcapError, match="finds no GPU"):
        extract(products, tmp_path, hardware=Runtime(device="cuda"))


@pytest.mark.parametrize("field", NETWORKS)
def test_a_papers_model_without_labels_fills_nothing(field, shop, teach):
    products = shop(20).assign(**{field: ""})
    assert set(teach(products, field, **NETWORKS[field]).extractor.predict(products).value) == {""}


def test_glove_vectors_are_read_and_bad_files_refused(tmp_path):
    path = tmp_path / "glove.txt"
    with pytest.raises(EndcapError, match="is not a file"):
        word_vectors.from_glove(["tent"], 2, path)
    path.write_text("the 1 2\ntent 0.5 -1\n")
    assert word_vectors.from_glove(["zork", "tent"], 2, path)[1].tolist() == [0.5, -1]
    with pytest.raises(EndcapError, match=r"line 2 .* 3 numbers"):
        word_vectors.from_glove(["tent"], 3, path)


def test_the_three_splits_keep_brands_and_categories_apart(shop):
    products = shop(1500)
    rows = products.merge(paper_splits.assign(products, splits.assign(products, SplitSettings())))
    shares = rows.base[rows.base != ""].value_counts(normalize=True)
    assert dict(shares) == pytest.approx({"train": 0.7, "validation": 0.1, "test": 0.2}, abs=0.05)
    zero_shot = rows[rows.zero_shot != ""].groupby(rows.brand.map(text.key)).zero_shot
    assert zero_shot.nunique().max() == 1 and zero_shot.first().nunique() == 3
    new = rows.new_category == "test"
    assert rows.category[new].nunique() == 1 and not set(rows.category[new]) & set(rows.category[~new])
    assert (rows.new_category == "train").equals(rows.base == "train")


def test_scores_by_category_and_word_count():
    rows = pd.DataFrame(
        {
            "label": ["Acme", "Big Co", "Big Co", "Hidden"],
            "findable": [True, True, True, False],
            "category": ["Home > Lamps", "Home", "", "Home"],
        }
    )
    table = scoring.breakdown(rows, pd.Series(["ACME", "Big", "", "Wrong"])).set_index("group")
    assert list(table.loc["all", "rows":]) == [3, 0.5, 0.3333, 0.4, 0.3333]
    assert dict(table.f1[["Home", "(none)", "1", "2"]]) == {"Home": 0.5, "(none)": 0, "1": 1, "2": 0}
