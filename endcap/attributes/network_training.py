"""Training the papers' model of a field."""

from pathlib import Path

import pandas as pd

from endcap.attributes.dilated_cnn import DilatedCnn
from endcap.attributes.examples import Field, texts
from endcap.attributes.network import Network
from endcap.attributes.openbrand import OpenBrand
from endcap.nn import runtime
from endcap.params import Params
from endcap.tracking import Curve

MOST_HELD_OUT = 10_000


def train(
    examples: pd.DataFrame, field: Field, params: Params, previous: Path | None
) -> tuple[Network, pd.DataFrame, Curve]:
    """The model, its guesses for held-out examples, and the curve."""
    runtime.configure(params.runtime)
    model: Network
    if field == "brand":
        tagger, titles = params.brand.openbrand, texts(examples[~examples["invented"]], field)
        model = OpenBrand.load(previous) if previous else OpenBrand.untrained(titles, tagger, params.backbone)
        curve = model.fit(examples, tagger.training, tagger.patience, warm=bool(previous))
    else:
        cnn = params.mpn.dilated_cnn
        model = DilatedCnn.load(previous) if previous else DilatedCnn(cnn.channels, cnn.blocks)
        curve = model.fit(examples, cnn.training, None, warm=bool(previous))
    held_out = examples[(examples["label"] != "") & (examples["part"] != "train")]
    measured = held_out.sample(min(len(held_out), MOST_HELD_OUT), random_state=params.runtime.seed)
    return model, model.guess(measured), curve
