"""Every stage, in this process, on shops that leave most tables empty."""

import importlib
from pathlib import Path

import pandas as pd
import pytest
import yaml
from PIL import Image, ImageDraw

import endcap
from endcap import params, paths, tables


@pytest.fixture
def build(workspace, tiny_params):
    def run(products, channels=None, **changes):
        pd.DataFrame(products).to_csv("catalog.csv", index=False)
        if channels:
            pd.DataFrame(channels).to_csv("channels.csv", index=False)
        endcap.init(".", ["catalog.csv"], channels and "channels.csv")
        for update in (tiny_params, {"generator": {"training": {"steps": 10}}}, changes):
            paths.PARAMS.write_text(params.render(paths.PARAMS, update))
        for name in yaml.safe_load(Path("dvc.yaml").read_text())["stages"]:
            importlib.import_module(f"endcap.stages.{name}").main(params.load())

    return run


def test_a_shop_too_small_for_any_channel_is_told_so(build, capsys):
    paths.USER_SCENES.mkdir(parents=True)
    (paths.USER_SCENES / "ours.yaml").write_text("- title: Tea Time\n  kinds: teapot, cup\n")
    build({"title": ["Чайник", "Кружка"]})
    said = capsys.readouterr().out
    assert "No channels: the range is too small" in said
    assert 'No channel for your scene "Tea Time": the range is too thin' in said


def test_a_chinese_shops_own_channel_reaches_the_sheet(build):
    titles = ["双人帐篷", "折叠椅子", "露营吊灯", "羽绒睡袋", "便携炉头", "保温水壶", "防潮地垫", "铝合金桌"]
    products = {"id": range(8), "title": titles}
    build(
        products,
        {"title": ["快乐露营 @ 星空之下"] * 8, "product_id": range(8)},
        match={"starter_scenes": False},
    )
    (sheet,) = paths.SCREENING.glob("*/channels.csv")
    assert list(pd.read_csv(sheet).title) == ["快乐露营 @ 星空之下"]


def test_a_phrase_in_an_image_becomes_a_training_pair(build):
    image = Image.new("RGB", (640, 640), "white")
    ImageDraw.Draw(image).text((20, 30), "Perfect for camping", "black", font_size=44)
    image.save("kettle.png")
    any_phrase = {"min_scene_score": 0.0, "min_score": 0.0}  # A random backbone knows no scenes.
    build({"id": ["a"], "title": ["Steel Kettle"], "images": ["kettle.png"]}, mine=any_phrase)
    mined = tables.read("mined")
    assert ("Camping", "image") in zip(mined.title, mined.origin, strict=True)
    assert "camping" in tables.read("items").text[0].lower()
