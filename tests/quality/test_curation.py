import random

import pandas as pd
import pytest

from endcap import gates
from endcap.quality import coherence
from endcap.quality.curation import curate
from endcap.quality.settings import CurationSettings
from endcap.quality.shape import shape, shape_suite

RULES = CurationSettings()
WORDS = [f"{a}{b}word" for a in "bcdfghjklm" for b in "aeiou"]


def shop(count=50):
    rows = [
        {"id": f"p{i:02}", "title": WORDS[i], "brand": f"brand{i % 10}", "kind": f"kind{i % 7}"}
        for i in range(count)
    ]
    return pd.DataFrame(rows).assign(category="", in_stock=True, published=True, score=0.99)


def run(products, keys=("one",), offered=None, rules=RULES):
    topics = pd.DataFrame({"key": keys, "title": keys, "source": "starter", "season": "", "approved": False})
    candidates = topics[["key", "title"]].merge(products[["id", "kind", "score"]], how="cross")
    candidates = candidates.rename(columns={"id": "product_id"}).assign(source="matched", reason="")
    return curate(
        topics, offered(candidates) if offered else candidates, products.assign(name=products.title), rules
    )


def reasons(curated):
    return dict(zip(curated.removals.product_id, curated.removals.reason, strict=True))


@pytest.mark.parametrize("seed", range(3))
def test_any_offer_gives_well_formed_channels_whatever_its_order(seed, workspace):
    chance, products = random.Random(seed), shop()
    products["score"] = [chance.uniform(0.9, 1) for _ in range(50)]
    keys = [f"scene{i}" for i in range(8)]
    curated = run(products, keys, lambda rows: rows.sample(frac=0.6, random_state=seed))
    assert len(curated.channels) > 2
    gates.check("curate", shape(curated.channels, curated.members), shape_suite(RULES))
    shuffled = run(products, keys, lambda rows: rows.sample(frac=0.6, random_state=seed)[::-1])
    pd.testing.assert_frame_equal(curated.members, shuffled.members)


def test_every_product_left_out_has_its_reason():
    products = shop(14)
    products.loc[0, "in_stock"] = False
    products.loc[1, "title"] = "Hunting Rifle"
    products.loc[[2, 9], ["title", "brand"]] = [["Dome Tent, Red", "same"], ["Dome Tent, Blue XL", "same"]]
    products.loc[3, "score"] = 0.85
    curated = run(products)
    assert reasons(curated) == {
        "p00": "out of stock",
        "p01": 'weapon: "rifle"',
        "p03": "the channel has enough better products",
        "p09": "a variant of another product in the channel",
    }
    assert len(curated.members) == 10


def test_a_brand_is_capped_unless_the_shop_has_too_few():
    products = shop()
    products.loc[:13, "brand"] = "big"
    assert (run(products).members.product_id <= "p13").mean() <= 0.3
    assert len(run(products.assign(brand="only")).members) == RULES.max_products


def test_thin_and_doubtful_channels_say_so():
    assert "too thin: 5 usable products" in reasons(run(shop(5)))[""]
    assert "doubtful" in reasons(run(shop().assign(score=0.81)))[""]


@pytest.mark.parametrize(
    ("others", "size"), [([0.94] * 4, 10), ([0.94], 8), ([0.94, 0.85, 0.85], 8), ([0.99, 0.85], 9)]
)
def test_fair_products_fill_a_channel_only_if_that_makes_it_ample(others, size):
    products = shop(8 + len(others)).assign(score=[0.99] * 8 + others)
    assert len(run(products).members) == size


def feeders(*others):
    """Twelve good products of six kinds and two sorts, and then the others, which are only fair."""
    kinds = [f"{bird} {thing}" for bird in ("wren", "finch", "oriole") for thing in ("feeder", "house")] * 2
    return shop(12 + len(others)).assign(kind=[*kinds, *others], score=[0.99] * 12 + [0.9] * len(others))


def test_a_fair_product_joins_for_a_new_sort_but_not_for_a_new_kind():
    kinds = set(run(feeders("robin feeder", "seed")).members.kind)
    assert "seed" in kinds
    assert "robin feeder" not in kinds


def test_kinds_of_one_sort_are_no_spare_ones():
    rules = CurationSettings(plenty_of_channels=0)
    assert "no kind to spare" in reasons(run(feeders("seed", "bath"), rules=rules))[""]
    assert len(run(feeders("seed", "bath", "guide"), rules=rules).channels) == 1


def test_coherence_negatives_are_repeated_or_cut_off():
    training, held_out = coherence.examples(["Happy Camping @ Under the Stars", "快乐露营"])
    good = {example.first for example in training + held_out if example.label}
    bad = [example.first for example in training + held_out if not example.label]
    assert good == {"happy camping @ under the stars", "happy camping", "快乐露营"}
    assert len(bad) == 9
    assert good.isdisjoint(bad)


@pytest.mark.parametrize(("plenty", "titles"), [(1, {"wide"}), (2, {"wide", "narrow"})])
def test_a_channel_with_no_kind_to_spare_needs_a_shop_with_few_others(plenty, titles):
    def offered(rows):
        is_narrow = (rows.product_id < "p21") & (rows.kind < "kind4")
        return rows[is_narrow == (rows.key == "narrow")]

    curated = run(shop(), ["wide", "narrow"], offered, CurationSettings(plenty_of_channels=plenty))
    assert set(curated.channels.title) == set(curated.members.key) == titles


@pytest.mark.parametrize(("plenty", "titles"), [(2, {"sure"}), (3, {"sure", "unsure"})])
def test_a_less_sure_channel_needs_a_shop_with_few_others(plenty, titles):
    def offered(rows):
        rows = rows[(rows.product_id < "p21") == (rows.key == "unsure")]
        return rows.assign(score=rows.score.mask(rows.key == "unsure", 0.93))

    curated = run(shop(), ["sure", "unsure"], offered, CurationSettings(plenty_of_channels=plenty))
    assert set(curated.channels.title) == titles


def test_the_generators_good_finds_get_a_place_but_not_the_first():
    def offered(rows):
        scores = rows.product_id.map({"p48": 0.97, "p49": 0.95})
        return rows.assign(score=scores.fillna(0.99), source=rows.source.where(scores.isna(), "generated"))

    curated = run(shop(), offered=offered)
    assert list(curated.members.product_id[curated.members.source == "generated"]) == ["p48"]
    assert curated.channels.primary_product_id[0] != "p48"


@pytest.mark.parametrize(("own", "staples"), [(4, 0), (5, 3), (7, 1), (9, 0)])
def test_staples_only_complete_a_channel_and_never_lead_it(own, staples):
    products = shop(own + 6).assign(score=[0.78] * own + [0.8] * 6)
    products["kind"] = [*products.kind[:own], "stand", "stand", "paper", "paper", "folder", "light"]
    products.loc[: own - 1, "score"] += 0.1 * (own > 5)
    sources = ["mined"] * own + ["staple"] * 6
    rules = CurationSettings(good_score=0.83, min_mean_score=0.7)
    curated = run(products, offered=lambda rows: rows.assign(source=sources), rules=rules)
    lent = curated.members[curated.members.source == "staple"]
    assert len(lent) == lent.kind.nunique() == staples
    assert len(curated.channels) == (own > 4)
    assert not curated.channels.primary_product_id.isin(lent.product_id).any()
