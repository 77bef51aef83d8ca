import random

import pandas as pd
import pytest

from endcap import catalog
from endcap.attributes import training
from endcap.catalog import splits
from endcap.params import Params

NOUNS = ["tent", "lantern", "stove", "kettle", "keyboard", "hose", "lamp", "chair", "mug", "blanket"]
QUALITIES = ["folding", "steel", "wireless", "compact", "wooden", "kids", "garden", "travel", "soft"]
SYLLABLES = ["zor", "vel", "kin", "tra", "mox", "lum", "bri", "quo", "dax", "fen", "pol", "wik"]


@pytest.fixture(scope="session")
def shop():
    """Makes invented products. Brands come first, after "by" or nowhere; other makers follow "for"."""

    def make(size, seed=0):
        draw = random.Random(seed)
        brands = [
            "".join(draw.sample(SYLLABLES, 3)).title() + draw.choice(["", "", " Works"]) for _ in range(40)
        ]
        rows = []
        for number in range(size):
            brand, other = draw.sample(brands, 2)
            mpn = f"{''.join(draw.sample('ABCDEFGH', 2))}-{draw.randrange(1000, 9999)}"
            name = " ".join([*draw.sample(QUALITIES, 3), draw.choice(NOUNS)])
            titles = [
                f"{brand} {name} {mpn}",
                f"{name} {mpn} by {brand}",
                f"{brand} {mpn} {name} for {other}",
            ]
            title = draw.choice(titles) if number % 10 else f"{name} {draw.randrange(10, 99)}cm"
            category = f"{draw.choice(['Home', 'Garden', 'Office'])} > Things"
            rows.append(
                {"id": f"{seed}-{number}", "title": title, "brand": brand, "mpn": mpn, "category": category}
            )
        return catalog.from_frame(pd.DataFrame(rows))

    return make


@pytest.fixture(scope="session")
def configure(tiny_backbone):
    def make(brand=None, mpn=None, **others):
        small = {"ranker": {"trees": 30, "learning_rate": 0.3}}
        sections = {"brand": small | (brand or {}), "mpn": small | (mpn or {}), **others}
        return Params.model_validate({"backbone": str(tiny_backbone), **sections})

    return make


@pytest.fixture(scope="session")
def teach(configure):
    def train(products, field, previous=None, **settings):
        params = configure(**{field: settings})
        return training.train(products, splits.assign(products, params.split), field, params, previous)

    return train


@pytest.fixture(scope="session")
def trained_workspace(tmp_path_factory, shop, teach):
    folder = tmp_path_factory.mktemp("extractors")
    for field in ("brand", "mpn"):
        teach(shop(500), field).extractor.save(folder / "data/models" / field)
    return folder
