import shutil

import pandas as pd
import pytest
from PIL import Image, ImageDraw

from endcap.nn import backbone
from endcap.scenes import ocr
from endcap.scenes.settings import OcrSettings


def product(*images, url=""):
    return pd.DataFrame(
        [{"id": "a", "ocr_text": "given", "images": list(map(str, images)), "image_url": url}]
    )


def test_an_image_is_read_once_and_a_broken_one_costs_only_itself(tmp_path, monkeypatch):
    image = Image.new("RGB", (640, 640), "white")
    ImageDraw.Draw(image).text((20, 30), "Perfect for camping", "black", font_size=44)
    image.save(tmp_path / "good.png")
    (tmp_path / "cut.png").write_bytes((tmp_path / "good.png").read_bytes()[:200])
    images = [tmp_path / name for name in ("cut.png", "good.png", "missing.png")]
    lines, unreadable = ocr.read_images(product(*images), OcrSettings(), tmp_path / "cache")
    assert lines[0].lower() == "given\nperfect for camping"
    assert list(unreadable.image) == [str(images[0]), str(images[2])]

    monkeypatch.setattr(ocr, "_engine", pytest.fail)
    renamed = shutil.copy(tmp_path / "good.png", tmp_path / "renamed.png")
    assert ocr.read_images(product(renamed), OcrSettings(), tmp_path / "cache")[0][0] == lines[0]


def test_addresses_are_fetched_only_on_request(tmp_path):
    row = product(url="file:///photo.png")
    assert ocr.read_images(row, OcrSettings(), tmp_path)[1].empty
    assert "not an http" in ocr.read_images(row, OcrSettings(fetch_urls=True), tmp_path)[1].reason[0]


def test_the_best_lines_are_about_the_product_and_say_something_new(tiny_backbone):
    lines = pd.Series(["12 x 4\nDome Tent\nkitchen knife\nwaterproof dome tent", ""])
    best = ocr.best_lines(
        pd.Series(["Dome Tent", "Stove"]), lines, backbone.pretrained(str(tiny_backbone)), 1
    )
    assert list(best) == ["waterproof dome tent", ""]
