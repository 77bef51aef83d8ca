import numpy as np
import pandas as pd

from endcap.quality import staples
from endcap.scenes import library
from endcap.scenes.titles import scene_key

PIANO = scene_key("Piano Lessons")
SHOP = pd.DataFrame(
    [
        ("plain", "Metronome", "metronome", 0.9, ""),
        ("violin", "Violin Metronome", "metronome", 0.9, ""),
        ("guitar", "Guitar Metronome", "metronome", 0.9, ""),
        ("doubtful", "Metronome Key", "metronome", 0.4, ""),
        ("vetoed", "Toy Metronome", "metronome", 0.9, "a toy version"),
        ("album", "Metronome Blues in Three Long Sets", "metronome", 0.9, ""),
        ("bench", "Piano Bench", "piano bench", 0.9, ""),
    ],
    columns=["id", "name", "kind", "score", "veto"],
)


def embed(texts):
    """The more words, the farther from a bare kind."""
    near = np.array([1 / len(each.split()) ** 0.5 for each in texts])
    return np.column_stack([near, (1 - near**2) ** 0.5])


def offered(title="Violin Lessons", category="Musical Instruments", own=5, approved=False):
    matches = SHOP[["kind", "score", "veto"]].assign(key=PIANO, product_id=SHOP.id)
    stock = staples.stocked(matches, SHOP[["id", "name", "kind"]].assign(product_title=SHOP.name), embed)
    topics = pd.DataFrame({"key": ["k"], "title": title, "source": "discovered", "approved": approved})
    kept = pd.DataFrame({"key": "k", "product_id": list("abcde"[:own]), "category": category})
    return list(staples.offer(topics, kept, stock).product_id)


def test_a_scene_gets_its_familys_plain_staples_and_none_meant_for_another():
    assert offered() == ["plain", "violin"]
    assert offered("Playing Accordion") == ["plain"]


def test_a_scene_needs_the_familys_name_and_shelf_and_products_of_its_own():
    assert not offered("Violin Making")
    assert not offered("Driving Lessons", "Automotive")
    assert not offered(own=4)
    assert not offered(approved=True)


def test_every_staple_is_a_kind_of_its_starter_scene():
    kinds = {(scene.key, kind.names[0]) for scene in library.starter_scenes() for kind in scene.kinds}
    assert all(family.staples and family.staples <= kinds for family in staples.families())
