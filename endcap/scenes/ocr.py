"""Text in product images, read with RapidOCR and cached by the image's content."""

import hashlib
import io
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.request import urlopen

import pandas as pd

from endcap import files, text
from endcap.errors import EndcapError
from endcap.progress import progress
from endcap.scenes.settings import OcrSettings

if TYPE_CHECKING:
    from endcap.nn.backbone import Backbone

MOST_BYTES = 30_000_000
TIMEOUT_SECONDS = 20
LONGEST_SIDE = 1600


def read_images(
    products: pd.DataFrame, settings: OcrSettings, cached: Path
) -> tuple[pd.Series, pd.DataFrame]:
    """Each product's `ocr_text` with its images' lines added, and the images that could not be read."""
    lines = {product.id: product.ocr_text.splitlines() for product in products.itertuples()}
    images = list(_images(products, settings))
    failures = []
    with progress("reading images", len(images)) as bar:
        for product, image in images:
            try:
                lines[product] += _lines(_content(image, cached), cached)
            except UnreadableImage as error:
                failures.append((product, str(image), str(error)))
            bar.update()
    joined = products.id.map(lambda product: "\n".join(dict.fromkeys(lines[product])))
    return joined, pd.DataFrame(failures, columns=["product_id", "image", "reason"])


def best_lines(titles: pd.Series, ocr_text: pd.Series, backbone: Backbone, count: int) -> pd.Series:
    """The wordy lines that are most about the product, without merely repeating its title."""
    lines = pd.DataFrame({"title": titles, "line": ocr_text.map(str.splitlines)}).explode("line").dropna()
    lines = lines.loc[[bool(_new_words(line, title)) for title, line in lines.itertuples(index=False)]]
    relevance = (backbone.embed(list(lines.title)) * backbone.embed(list(lines.line))).sum(1)
    ranked = lines.assign(relevance=relevance).sort_values("relevance", ascending=False, kind="stable")
    best = ranked.groupby(level=0).head(count).groupby(level=0).line.agg(", ".join)
    return best.reindex(titles.index, fill_value="").astype("str")


class UnreadableImage(Exception):
    pass


def _new_words(line: str, title: str) -> set[str]:
    wordy = {word for word in text.words(line) if word.isalpha() and (len(word) > 2 or not word.isascii())}
    return wordy - set(text.words(title))


def _images(products: pd.DataFrame, settings: OcrSettings) -> Iterator[tuple[str, Path | str]]:
    for product in products.itertuples():
        remote = [product.image_url] if settings.fetch_urls and product.image_url else []
        for image in [*map(Path, product.images), *remote][: settings.images_per_product]:
            yield product.id, image


def _content(image: Path | str, cached: Path) -> bytes:
    copy = image if isinstance(image, Path) else cached / "downloads" / text.digest(image)
    try:
        if isinstance(image, Path) or copy.is_file():
            with copy.open("rb") as file:
                return file.read(MOST_BYTES)
        if not image.startswith(("http://", "https://")):
            raise ValueError("not an http or https address")
        with urlopen(image, timeout=TIMEOUT_SECONDS) as response:
            content: bytes = response.read(MOST_BYTES)
    except Exception as error:  # urllib's failures share no narrower base.
        raise UnreadableImage(error) from error
    with files.replacing(copy) as scratch:
        scratch.write_bytes(content)
    return content


def _lines(content: bytes, cached: Path) -> list[str]:
    from PIL import Image

    result = cached / f"{hashlib.sha256(content).hexdigest()}.txt"
    if not result.is_file():
        try:
            image = Image.open(io.BytesIO(content)).convert("RGB")
            image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            found = _engine()(image).txts or ()
        except EndcapError:
            raise
        except Exception as error:  # Each decoder has its own errors.
            raise UnreadableImage(f"not a readable image ({type(error).__name__})") from error
        files.write_text(result, "\n".join(found))
    return result.read_text(encoding="utf-8").splitlines()


@cache
def _engine() -> Any:
    try:
        from rapidocr import RapidOCR

        return RapidOCR(params={"Global.log_level": "error"})
    except Exception as error:
        raise EndcapError(
            f"the image reader can't start: {error}. On Debian or Ubuntu, install libgl1 and libglib2.0-0; "
            "or set ocr.images_per_product to 0."
        ) from error
