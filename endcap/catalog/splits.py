"""Training, validation and test products. A product's title alone decides, so it stays put between weeks."""

import re

import numpy as np
import pandas as pd

from endcap import text
from endcap.catalog.settings import SplitSettings

LEADING_WORDS = 5
FEWEST_WORDS = 3
CHARACTERS_A_WORD = 2  # In scripts without spaces.

# Words in which the variants and relistings of one product differ.
VARYING = frozenset(
    text.words(
        """black white grey gray silver gold red pink orange yellow green blue navy purple violet brown beige
        tan ivory cream clear teal turquoise burgundy khaki charcoal multi multicolor dark light color colour
        xxs xs s m l xl xxl xxxl small medium large extra size x pack packs pk set count ct pc pcs piece
        pieces pair oz ounce ounces fl lb lbs g kg ml mm cm in inch inches ft feet
        one two three four five six ten new genuine price wholesale the a an and of for with by
        黑 白 灰 银 金 红 粉 橙 黄 绿 蓝 紫 棕 色 大 中 小 号 码 新 款"""
    )
)
_UNSPACED = re.compile(f"[{text.UNSPACED}]")


def group(title: str) -> str:
    """Equal for titles that start with the same words, leaving colours, sizes and numbers aside."""
    words = text.words(title)
    steady = [word for word in dict.fromkeys(words) if word not in VARYING]
    named = [word for word in steady if word.isalpha()]
    scale = CHARACTERS_A_WORD if not title.isascii() and _UNSPACED.search(title) else 1
    # In "HP 606228-002", the number is all that tells the product from its maker's others.
    chosen = named[: LEADING_WORDS * scale] if len(named) >= FEWEST_WORDS * scale else steady or words
    return text.digest(" ".join(sorted(chosen)))


def assign(products: pd.DataFrame, settings: SplitSettings) -> pd.DataFrame:
    groups = [group(title) for title in products.title.tolist()]
    # One draw serves both, so that a test product for scenes is never one that an extractor trained on.
    draws = np.array([text.fraction(name) for name in groups])
    return pd.DataFrame(
        {
            "id": products.id,
            "group": groups,
            "extraction": _parts(draws, settings.extraction_validation, settings.extraction_test),
            "scenes": _parts(draws, settings.scenes_validation, settings.scenes_test),
        }
    )


def _parts(draws: np.ndarray, validation: float, test: float) -> pd.Categorical:
    codes = np.digitize(draws, [1 - test - validation, 1 - test])
    return pd.Categorical.from_codes(codes, ["train", "validation", "test"]).astype("str")
