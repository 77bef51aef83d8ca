"""What suits every scene of a family, as a metronome suits any instrument's lessons."""

from collections.abc import Container
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
import yaml
from numpy.typing import NDArray

from endcap.nn.vector_cache import Embed
from endcap.scenes import departments, nouns
from endcap.scenes.titles import lead, scene_key

FAMILIES = Path(__file__).parent / "families.yaml"
FEWEST_OWN = 5  # Staples complete a channel; they don't make one.
OFFERED_PER_KIND = 3
MIN_MATCH, MIN_PLAINNESS = 0.65, 0.5
SCORE = 0.8  # Under `curation.good_score`, so they only replace doubtful products.
REASON = "a staple of scenes like this one"


class Family(NamedTuple):
    named: frozenset[str]
    filed: frozenset[str]
    staples: set[tuple[str, str]]  # A starter scene's key, and one of its kinds.


@cache
def families() -> list[Family]:
    return [
        Family(
            nouns.stem_set(entry["named"]),
            nouns.stem_set(entry["filed"]),
            {(scene_key(title), kind) for title, kinds in entry["staples"].items() for kind in kinds},
        )
        for entry in yaml.load(FAMILIES.read_text(encoding="utf-8"), yaml.CBaseLoader)
    ]


def stocked(matches: pd.DataFrame, items: pd.DataFrame, embed: Embed) -> pd.DataFrame:
    """The sure matches of every family's staples, the plainest first: they are least often themed."""
    wanted = set().union(*(family.staples for family in families()))
    sure = matches[(matches.veto == "") & (matches.score >= MIN_MATCH)]
    rows = sure[_among(sure, wanted)].merge(items.drop(columns="kind"), left_on="product_id", right_on="id")
    rows["plainness"] = (embed(list(rows.product_title)) * embed(list(rows.kind))).sum(1)
    return rows[rows.plainness >= MIN_PLAINNESS].sort_values(["plainness", "id"], ascending=False)


def offer(topics: pd.DataFrame, kept: pd.DataFrame, stock: pd.DataFrame) -> pd.DataFrame:
    """Staples for each discovered topic that has enough `kept` products, and isn't approved yet."""
    offers = [stock[:0].assign(title="")]
    for topic in topics[(topics.source == "discovered") & ~topics.approved].itertuples():
        own, words = kept[kept.key == topic.key], nouns.stem_set(lead(topic.title))
        if len(own) < FEWEST_OWN or not (family := _family(words, own.category)):
            continue
        rows = stock[_among(stock, family.staples) & ~stock.id.isin(own.product_id)].drop_duplicates("id")
        rows = rows[np.array([_is_general(name, words | family.filed) for name in rows.name], bool)]
        offers.append(rows.groupby("kind").head(OFFERED_PER_KIND).assign(key=topic.key, title=topic.title))
    return pd.concat(offers).assign(source="staple", reason=REASON, score=SCORE)


def _among(matches: pd.DataFrame, staples: Container[tuple[str, str]]) -> NDArray[np.bool_]:
    return np.array([pair in staples for pair in zip(matches.key, matches.kind, strict=True)], bool)


def _family(words: frozenset[str], categories: pd.Series) -> Family | None:
    shelves = categories.map(nouns.stem_set)
    named = (family for family in families() if family.named & words)
    return next((family for family in named if shelves.map(family.filed.isdisjoint).mean() < 0.5), None)


def _is_general(name: str, scene_words: frozenset[str]) -> bool:
    """It names no animal, vehicle, sport or instrument but the scene's."""
    words = nouns.stem_set(name)
    return all(
        departments.named(cues, words) <= departments.named(cues, scene_words)
        for cues in departments.RIVAL_CUES
    )
