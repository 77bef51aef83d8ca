import pandas as pd
import pytest

from endcap import catalog, text
from endcap.errors import EndcapError
from endcap.nn import backbone
from endcap.scenes import library, matching, nouns, phrases
from endcap.scenes.items import describe
from endcap.scenes.library import Scene
from endcap.scenes.titles import headline, lead

CAMPING = Scene.model_validate(
    {
        "title": "Happy Camping @ Under the Stars",
        "departments": "outdoors",
        "kinds": [{"kind": "tent", "not": "canopy"}, "sleeping bag", "帐篷"],
    }
)


def products(*titles, **columns):
    return catalog.from_frame(pd.DataFrame({"id": titles, "title": titles, **columns}))


@pytest.fixture
def match(tiny_backbone):
    def run(*titles, scene=CAMPING, **columns):
        embed = backbone.pretrained(str(tiny_backbone)).embed
        items = describe(products(*titles, **columns))
        return matching.match([scene], items, frozenset(), embed).set_index("product_id")

    return run


def test_the_thing_outranks_its_accessories(match):
    scores = match("Dome Tent, Green", "Tent Pegs", "Bag for Tent", "Lantern").score
    assert scores["Dome Tent, Green"] > 2 * max(scores["Tent Pegs"], scores["Bag for Tent"])
    assert "Lantern" not in scores


@pytest.mark.parametrize(
    ("title", "category", "reason"),
    [
        ("Dome Tent", "Outdoors", ""),
        ("Canopy Tent", "", "canopy"),
        ("Dog Sleeping Bag", "", "pet version"),
        ("Pop-up Tent", "Toys & Games", "sold under toys"),
        ("Glass Tent Ornament", "", "likeness"),
    ],
)
def test_vetoes_give_their_reason(match, title, category, reason):
    veto = match(title, category=[category]).veto[title]
    assert reason in veto
    assert bool(veto) == bool(reason)


def test_a_kind_finds_a_plural_that_is_a_word_of_its_own(match):
    scene = Scene.model_validate({"title": "Ride and Dine", "kinds": "wine glass, cycling short, glass"})
    found = match("Red Wine Glasses", "Padded Cycling Shorts", "Reading Glasses", scene=scene).kind
    assert found.to_dict() == {"Red Wine Glasses": "wine glass", "Padded Cycling Shorts": "cycling short"}


def test_one_animals_product_is_not_anothers(match):
    scene = Scene.model_validate({"title": "Dinner for Dogs", "kinds": "bowl"})
    vetoes = match("Cat Bowl", "Dog and Cat Bowl", "Steel Bowl", scene=scene).veto
    assert vetoes.to_dict() == {"Cat Bowl": "meant for cats", "Dog and Cat Bowl": "", "Steel Bowl": ""}


def test_words_need_no_spaces(match):
    assert match("户外双人帐篷", "露营灯").kind.to_dict() == {"户外双人帐篷": "帐篷"}
    assert headline("快 乐 露 营 @ 星 空") == "快乐露营 @ 星空"
    found = phrases.collect(products("帐篷", description=["适合露营，野餐。"]), [])
    assert list(found.phrase) == ["露营", "野餐"]


def test_the_models_read_each_word_once_and_no_punctuation_or_numbers():
    found = describe(products("Kid's Dome-Tent (2 Pack)", "帐篷", category=["Sports > Tent & Tarp", ""]))
    assert list(found.text) == ["kid dome tent pack; tarp sports", "帐篷"]


def test_kinds_skip_model_names_and_plurals():
    titles = "Precision Vise FMZ", "Bench Vises"
    assert set(describe(products(*titles), frozenset(nouns.stems("vise"))).kind) == {"vise"}


def test_phrases_come_from_every_part_of_a_product():
    product = products(
        "Archery Glove",
        description=["Perfect for picnics and the beach."],
        ocr_text=["ROAD TRIPS"],
        category=["Sports > Hunting"],
    )
    found = phrases.collect(product, ["archery", "golf"])
    expected = {
        "archery": "title",
        "hunting": "category",
        "road trips": "image",
        "picnics": "copy",
        "beach": "copy",
    }
    assert dict(zip(found.phrase, found.origin, strict=True)) == expected


def test_the_starter_scenes_are_many_and_distinct():
    scenes = library.starter_scenes()
    assert len({text.key(lead(scene.title)) for scene in scenes}) == len(scenes) >= 400
    assert len({scene.title.split("@")[1] for scene in scenes}) == len(scenes)
    assert min(len(scene.kinds) for scene in scenes) >= 4


def test_a_users_scene_is_a_title_and_kinds(tmp_path):
    (tmp_path / "mine.yaml").write_text("- title: Happy Camping\n  kinds: tent, stove\n")
    table = library.as_table([CAMPING], library.user_scenes(tmp_path))
    assert list(zip(table.title, table.source, strict=True)) == [("Happy Camping", "shop")]
    (tmp_path / "mine.yaml").write_text("- title: Happy Camping\n")
    with pytest.raises(EndcapError, match=r"mine\.yaml, scene 1: kinds"):
        library.user_scenes(tmp_path)
