import numpy as np
import pandas as pd

from endcap import text
from endcap.quality import discovery
from endcap.scenes import mining, phrases
from endcap.scenes.settings import MineSettings

TITLES = {
    "bow": ("Archery Bow", "Sports > Archery"),
    "arrow": ("Archery Arrow Red", "Sports > Archery"),
    "arrow2": ("Archery Arrow Red Long", "Sports > Arrows"),
    "quiver": ("Hip Quiver", "Sports > Archery"),
    "butter": ("Peanut Butter", "Grocery"),
    "hats": ("Party Hats, Pirate", "Toys"),
    "abacus": ("Math Abacus", "Toys"),
}


def embed(texts):
    """By shared words; a quiver alone has a meaning."""
    vectors = np.zeros((len(texts), 997), np.float32)
    for vector, each in zip(vectors, texts, strict=True):
        for word in text.words(each) + ["archery"] * ("quiver" in each.lower()):
            vector[int(text.digest(word), 16) % len(vector)] += 1
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def products():
    frame = pd.DataFrame([(key, *row) for key, row in TITLES.items()], columns=["id", "title", "category"])
    empty = dict.fromkeys(["brand", "description", "ocr_text"], "") | {"features": [[]] * len(frame)}
    return frame.assign(name=frame.title, product_title=frame.title, kind=frame.id, **empty)


def test_a_product_names_a_scene_only_with_all_its_needed_words():
    found = phrases.collect(products(), ["pirate parties", "butter making", "math lessons"])
    named = found[found.origin == "title"]
    assert dict(zip(named.product_id, named.phrase, strict=True)) == {
        "hats": "pirate parties",
        "abacus": "math lessons",
    }


def test_the_miner_cannot_refuse_a_listed_scene_that_the_shop_names():
    class Doubter:
        def probabilities(self, examples, label):
            return np.zeros(len(examples))

    found = pd.DataFrame(
        {
            "product_id": ["a", "b", "c"],
            "origin": ["category", "copy", "category"],
            "scene_score": [1, 1, 0.9],
        }
    ).assign(phrase="archery", kind="bow", text="")
    assert list(mining.mine(Doubter(), found, MineSettings()).product_id) == ["a"]


def test_a_discovered_scene_finds_its_products_and_their_kinds():
    topics = pd.DataFrame({"key": ["k"], "title": ["Archery"]})
    found = discovery.lookalikes(
        topics, pd.DataFrame({"key": ["k"], "product_id": ["bow"]}), products(), embed
    )
    assert set(found.product_id) == {"bow", "arrow", "arrow2", "quiver"}
    kinds = discovery.kinds(products()[:4].assign(title="Archery"), embed)
    assert list(kinds) == ["bow", "arrow", "arrow", "quiver"]


def test_mined_pairs_do_not_drown_the_shops_own():
    mined = pd.DataFrame({"score": np.linspace(0, 1, 5000)})
    own, matched = (mining.to_learn_from(mined, pd.Series([source] * 8000)) for source in ("shop", "matched"))
    assert (len(own), len(matched)) == (800, 4000)
    assert own.score.min() > 0.8
