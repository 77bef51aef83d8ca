import numpy as np
import pandas as pd

from endcap.nn.classifier import Example
from endcap.quality import candidates
from endcap.quality.settings import QualitySettings

SURE, DOUBTFUL = 5.0, 2.0  # Log-odds.
SURPLUS = "the channel has enough better products"


def judged(*products, sold_out=()):
    """Each product's reason for removal, and the kinds that the correlation model was asked about."""
    rows = pd.DataFrame(products, columns=["kind", "fit"])
    rows = rows.assign(key="camping", title="Camping", source="matched", discovered=False, text=rows.kind)
    rows = rows.assign(age="", gender="", season="", on_sale=~rows.kind.isin(sold_out))
    asked = []

    def correlate(examples):
        asked.extend(Example.from_text(each).second for each in examples)
        return np.full(len(examples), 0.9)

    return list(candidates.judge(rows, {}, correlate, QualitySettings(enough_candidates=2)).removed), asked


def test_a_doubtful_product_is_not_scored_once_there_are_enough_better():
    removed, asked = judged(("tent", DOUBTFUL), ("tent", SURE), ("stove", SURE), ("stove", SURE))
    assert removed == [SURPLUS, "", "", ""]
    assert asked == ["tent", "stove", "stove"]


def test_a_doubtful_product_stays_for_its_variety():
    assert judged(("tent", SURE), ("stove", SURE), ("lantern", DOUBTFUL))[0] == ["", "", ""]


def test_products_that_are_not_on_sale_crowd_out_no_others():
    products = ("tent", DOUBTFUL), ("tent", SURE), ("stove", SURE), ("stove", SURE)
    assert judged(*products, sold_out=["stove"])[0] == ["", "", "", ""]
