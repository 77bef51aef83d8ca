"""ESTC's correlation model: does this product belong under this title?

A model that saw only matches and random products would repeat the matcher's mistakes. So most negatives are
hard ones: products that a scene's rules refuse, and toy, pet and spare-part rewrites of true matches.
"""

import random
from collections.abc import Mapping
from itertools import groupby
from operator import attrgetter
from typing import Any

import pandas as pd

from endcap.nn.classifier import Example
from endcap.scenes.library import Scene
from endcap.scenes.pairs import among
from endcap.scenes.titles import lead

PROFILES = {
    "age": ["baby", "child", "adult"],
    "gender": ["female", "male"],
    "season": ["spring", "summer", "autumn", "winter"],
}
FEATURES = [(name, value) for name, values in PROFILES.items() for value in ["", *values]]
LIMITS = (18, 28)
MOST_PER_SCENE = 80
OTHER_SENSE_SCORE = 0.03  # A product with the kind's words that still scores this low is something else.
REVIEW_WEIGHT = 4

# Each is wrong for any scene outside the given departments.
REWRITES = [
    ("toy {name}; Pretend Play, Toys", {"toys", "baby", "pets", "party"}),
    ("dollhouse miniature {name}; Dolls, Toys", {"toys"}),
    ("dog {name}; Dogs, Pet Supplies", {"pets"}),
    ("{name} for cats; Pet Supplies", {"pets"}),
    ("{name} keychain; {category}", set()),
    ("{name} wall poster; {category}", set()),
    ("replacement screw for {name}; {category}", set()),
    ("{name} spare mounting bracket; {category}", set()),
]


def example(key: str, title: str, product: Any, scenes: Mapping[str, Scene], label: bool = False) -> Example:
    features = tuple(FEATURES.index((name, getattr(product, name))) for name in PROFILES)
    return Example(scenes[key].summary if key in scenes else lead(title), product.text, features, label)


def examples(
    positives: pd.DataFrame,
    matches: pd.DataFrame,
    dropped: pd.DataFrame,
    items: pd.DataFrame,
    scenes: Mapping[str, Scene],
) -> list[Example]:
    """About as many negatives as positives, among the products in `items`."""
    products = {item.id: item for item in items.itertuples()}
    positives = positives[positives.product_id.isin(products)]
    refused = matches[
        matches.product_id.isin(products) & ((matches.veto != "") | (matches.score < OTHER_SENSE_SCORE))
    ]
    hard = refused[~among(refused, positives)].groupby("key").product_id.agg(list).to_dict()
    doubtful = set(zip(matches.key, matches.product_id, strict=True))
    doubtful |= set(zip(positives.key, positives.product_id, strict=True))
    everything = list(products)
    aisles = items.groupby(items.category.map(_department)).id.agg(list).to_dict()

    scene = ["key", "title"]
    turns = positives.assign(turn=positives.groupby([*scene, "kind"]).cumcount()).sort_values(
        [*scene, "turn"]
    )
    taken = turns.groupby(scene).head(MOST_PER_SCENE).itertuples()

    found = []
    for (key, title), rows in groupby(taken, attrgetter(*scene)):
        chance, near_misses = random.Random(key), hard.get(key, [])
        chance.shuffle(near_misses)
        for row in rows:
            product, draw = products[row.product_id], chance.random()
            found += [example(key, title, product, scenes, True)] * (
                REVIEW_WEIGHT if row.source == "reviewed" else 1
            )
            if draw < 0.4 and near_misses:
                found.append(example(key, title, products[near_misses.pop()], scenes))
            elif draw > 0.9 and key in scenes and scenes[key].departments:
                found.append(example(key, title, _rewritten(product, scenes[key], chance), scenes))
            else:
                other = chance.choice(aisles[_department(product.category)] if draw < 0.8 else everything)
                if (key, other) not in doubtful:
                    found.append(example(key, title, products[other], scenes))
    for row in dropped[dropped.product_id.isin(products)].itertuples():
        found += [example(row.key, row.title, products[row.product_id], scenes)] * REVIEW_WEIGHT
    return found


def _department(category: str) -> str:
    return category.split(">")[0].strip()


def _rewritten(product: Any, scene: Scene, chance: random.Random) -> Any:
    pattern = chance.choice([pattern for pattern, fits in REWRITES if fits.isdisjoint(scene.departments)])
    name, _, category = product.text.partition("; ")
    return product._replace(text=pattern.format(name=" ".join(name.split()[:8]), category=category))
