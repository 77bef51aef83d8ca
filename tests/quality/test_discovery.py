import numpy as np
import pandas as pd
import pytest
import torch

from endcap import text
from endcap.quality import candidates, discovery, fit, naming
from endcap.quality.settings import QualitySettings
from endcap.scenes import mining, phrases, shelves
from endcap.scenes.library import Scene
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


def test_a_tool_names_what_is_done_with_it_but_one_word_must_be_exact():
    titles = ["Sharpener for Knives", "Trailer Jack, Boat", "Table Runner", "Play Sand", "Sanding Block"]
    catalog = products()[:5].assign(title=titles, category="")
    found = phrases.collect(catalog, ["knife sharpening", "boat trailering", "running", "sanding"])
    named = found[found.origin == "title"].merge(catalog, left_on="product_id", right_on="id")
    assert dict(zip(named.title, named.phrase, strict=True)) == {
        "Sharpener for Knives": "knife sharpening",
        "Trailer Jack, Boat": "boat trailering",
        "Sanding Block": "sanding",
    }


def test_the_miner_cannot_refuse_a_listed_scene_that_the_shop_names(workspace):
    class Doubter(torch.nn.Module):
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


def test_a_product_that_is_only_like_a_scene_must_be_surer_than_one_that_names_it():
    rows = pd.DataFrame({"source": ["mined", "similar", "similar"], "discovered": True, "on_sale": True})
    rows = rows.assign(key="k", kind="bow")
    rows["fit"] = fit.log_odds(pd.Series([0.6, 0.6, 0.8]))
    assert list(candidates.judge(rows, {}, None, QualitySettings()).removed) == [
        "",
        "a weak fit",
        "",
    ]


def test_an_album_about_a_scene_is_no_product_for_it():
    titles = ["Harp Music: Songs and Solos", "Harp Case"]
    rows = pd.DataFrame({"title": "Harp Lessons", "product_title": titles}, [7, 8])
    assert list(discovery.recordings(rows, embed)) == [7]
    assert discovery.recordings(rows[:0], lambda texts: np.zeros((0, 4))).empty


def test_a_scene_with_few_of_a_known_ones_kinds_is_narrower_and_no_repeat():
    kinds = ["chess set", "dice", "cards", "timer"]
    known = {"night": Scene(title="Game Night", kinds=kinds, context="board games")}
    matches = pd.DataFrame({"product_id": list("abcdef"), "kind": ["chess set"] * 2 + kinds})
    topics = pd.DataFrame({"title": ["Tournaments", "Family Fun"], "source": "discovered", "approved": False})
    rows = pd.DataFrame({"title": ["Tournaments"] * 3 + ["Family Fun"] * 4, "product_id": list("abccdef")})
    matches = matches.assign(key="night", veto="", score=0.9)
    kept, repeats = naming.without_repeats(topics, rows, matches, known, QualitySettings())
    assert (list(kept.title), list(repeats.reason)) == (["Tournaments"], ['means the same as "Game Night"'])


def weighed(titles, categories):
    rows = pd.DataFrame({"product_title": titles, "name": titles, "category": categories})
    rows = rows.assign(key="k", title="Mower Maintenance", kind="part", score=0.5)
    rows = rows.assign(discovered=True, unmatched=True)
    return fit.weigh(rows, {"k2": Scene(title="Lawn Day", kinds=list("abcd"))}, frozenset(), embed)


def test_a_category_names_a_scene_only_as_a_whole():
    categories = ["Mower Parts > Blade", "Mower Shop > Trimmer Parts > Line"]
    rows = weighed(["Parts Blade", "Trimmer Parts Line"], categories)
    assert (list(rows.filed), list(rows.unnamed)) == ([1, 0], [0, 1])


def test_a_product_unlike_the_rest_of_its_shelf_is_a_stray():
    titles = ["Steel Blade", "Long Steel Blade", "Short Steel Blade", "Razor Set For Men Blade"]
    rows = weighed(titles, "Mower Parts > Steel Blade")
    assert list(rows.stray > 0) == [False, False, False, True]


def test_mined_pairs_do_not_drown_the_shops_own():
    mined = pd.DataFrame({"score": np.linspace(0, 1, 5000)})
    own, matched = (mining.to_learn_from(mined, pd.Series([source] * 8000)) for source in ("shop", "matched"))
    assert (len(own), len(matched)) == (800, 4000)
    assert own.score.min() > 0.8


@pytest.mark.parametrize(
    ("category", "scenes"),
    [
        ("Garden > Chainsaw Replacement Parts > Bar Parts", ["chainsaw maintenance"]),
        ("Plumbing > Sinks & Sink Parts", ["sink maintenance"]),
        ("Sports > Kayak > Maintenance Supplies", ["kayak maintenance"]),
        ("Garden > Drip Irrigation Equipment", ["drip irrigation"]),
        ("Auto > Spare Parts > Shocks & Suspension", ["suspension maintenance"]),
        ("Garden > Spare Parts > Tiller Parts & Accessories", ["tiller maintenance"]),
        ("Auto > Replacement Parts > Performance Parts > Gaskets", []),
        ("Pools > Parts & Accessories > Filters & Filter Media", []),
        ("Kitchen > Blender Parts & Accessories", []),
        ("Garden > Tiller Parts > Attachments", []),
        ("Stage > Lighting Equipment", []),
        ("School > Adult Education Materials", []),
    ],
)
def test_a_category_implies_a_scene_only_if_it_says_what_its_products_are_for(category, scenes):
    assert list(shelves.implied(category)) == scenes
    found = phrases.collect(products().assign(category=category), [])
    assert set(scenes) <= set(found.phrase)


def test_a_category_of_alternatives_does_not_say_which():
    assert text.words(shelves.certain("Health > Hot & Cold Therapies")) == ["health", "therapies"]
    assert text.words(shelves.certain("Hunting & Fishing > Fishing")) == ["fishing"]
    assert text.words(shelves.certain("Pots, Pans and Lids")) == []


def test_a_scene_for_three_animals_at_once_is_scattered():
    categories = ["Dogs > Bowls", "Birds > Feeders", "Fish > Feeders", "Dogs", "Cats", "Garden"]
    rows = pd.DataFrame({"key": ["feeding"] * 3 + ["fleas"] * 3, "category": categories})
    assert list(discovery.scattered(rows)) == [0, 1, 2]
    assert discovery.scattered(rows[:0]).empty


def test_upkeep_that_shares_a_known_scenes_products_is_no_repeat():
    known = {"lawn": Scene(title="Lawn Day", kinds=list("wxyz"))}
    matches = pd.DataFrame({"key": "lawn", "product_id": list("abcd"), "kind": list("wxyz")})
    titles = ["Trimmer Maintenance", "Trimming"]
    topics = pd.DataFrame({"title": titles, "source": "discovered", "approved": False})
    rows = topics[["title"]].merge(matches[["product_id"]], how="cross")
    kept, _ = naming.without_repeats(topics, rows, matches.assign(veto="", score=1), known, QualitySettings())
    assert list(kept.title) == ["Trimmer Maintenance"]


def of_the_kitchen(titles, kinds):
    scenes = {
        "kitchen": Scene(
            title="Kitchen",
            context="cooking",
            kinds=["knife", "pan", {"kind": "clock", "doubt": "2"}, "apron"],
        ),
        "boat": Scene(title="Boat", context="marine", kinds=list("abcd")),
    }
    rows = pd.DataFrame({"product_title": titles, "name": titles, "kind": kinds, "category": "Goods"})
    rows = rows.assign(key="kitchen", title="Kitchen", source="matched", score=0.9)
    return fit.weigh(rows.assign(discovered=False, unmatched=False), scenes, frozenset(), embed)


def test_the_right_kind_for_another_scene_fits_less():
    rows = of_the_kitchen(["Steel Knife", "Marine Knife"], "knife")
    assert rows.fit[0] > rows.fit[1]


def test_a_kind_that_its_scene_doubts_fits_less():
    rows = of_the_kitchen(["Steel Apron", "Steel Clock"], ["apron", "clock"])
    assert rows.fit[0] > rows.fit[1] + 0.5
