"""Choosing each cluster's title."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from endcap.nn.classifier import Classifier, Example
from endcap.nn.vector_cache import Embed
from endcap.quality.settings import QualitySettings
from endcap.scenes import nouns, shelves
from endcap.scenes.library import Scene
from endcap.scenes.scene_names import SceneNames
from endcap.scenes.titles import lead

TRUST = {"shop": 0, "starter": 1, "discovered": 2}
LIKELY_MATCH = 0.3
NEW_NAME_FACTOR = 3
NEAR_COPY = 0.8
KINDS_OF_A_REPEAT = 4  # With fewer of a known scene's kinds, a scene is a narrower one: chess on game night.


def name_clusters(
    titles: pd.DataFrame,
    scenes: Mapping[str, Scene],
    coherence: Classifier,
    scene_names: SceneNames,
    settings: QualitySettings,
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The titles that stand for their clusters, and those that don't, each with its `reason`.

    A title that a person wrote or approved goes before a discovered one. Among discovered ones the most
    coherent wins, and of about equally coherent or listed ones that with the most products behind it.
    """
    titles = titles[titles.groupby("cluster").support.transform("sum") > 0].copy()
    titles["coherence"] = coherence.probabilities([Example(title.lower()) for title in titles.title])
    is_scene = scene_names.probabilities([lead(title).lower() for title in titles.title])
    unproven = (titles.source == "discovered") & ~titles.approved
    is_apart = _is_apart(titles.title, titles.nearest, scenes)
    repeats = (titles.nearest_similarity > settings.max_discovered_similarity) & ~is_apart
    titles["reason"] = ""
    titles.loc[unproven & repeats, "reason"] = 'means the same as "' + titles.nearest + '"'
    # A phrase that no list of scenes has is often one seller's string of keywords.
    rare = titles.support < np.where(is_scene < 1, NEW_NAME_FACTOR, 1) * settings.min_discovered_support
    titles.loc[unproven & rare, "reason"] = "too few products name it"
    titles.loc[unproven & (is_scene < settings.min_scene_score), "reason"] = (
        "names no occasion, activity or place"
    )
    unlisted = unproven & (is_scene < 1)
    titles.loc[unlisted & (titles.coherence < settings.min_coherence), "reason"] = "the title is incoherent"

    ranked = titles.assign(
        trust=titles.source.map(TRUST), level=titles.coherence.round(1).where(unlisted, 1.0)
    ).sort_values(
        ["approved", "trust", "level", "support", "title"], ascending=[False, True, False, False, True]
    )
    chosen = ranked[ranked.reason == ""].drop_duplicates("cluster")
    twins = _twins(chosen[chosen.source == "discovered"], scene_names.embed)
    ranked.loc[twins.index, "reason"] = 'means the same as "' + twins + '"'
    chosen = chosen.drop(twins.index)
    rest = ranked.drop(chosen.index)
    winner = rest.cluster.map(chosen.set_index("cluster").title).astype("str")
    rest["reason"] = rest.reason.where(winner.isna(), 'merged into "' + winner + '"')
    return chosen, rest


def _is_apart(titles: pd.Series, known_titles: pd.Series, scenes: Mapping[str, Scene]) -> pd.Series:
    """Mending a mower sounds like mowing, and needs some of the same things, but is another scene."""
    using = [scene.title for scene in scenes.values() if not shelves.is_upkeep(scene.summary)]
    return titles.map(shelves.is_upkeep).astype(bool) & known_titles.isin(using)


def _twins(topics: pd.DataFrame, embed: Embed) -> pd.Series:
    """For each topic that is a near-copy of an earlier one and isn't approved, that one's title."""
    vectors, kept, twins = embed([lead(title).lower() for title in topics.title]), list[int](), {}
    for at, topic in enumerate(topics.itertuples()):
        similarities = vectors[kept] @ vectors[at]
        if similarities.max(initial=0) > NEAR_COPY and not topic.approved:
            twins[topic.Index] = topics.title.iloc[kept[similarities.argmax()]]
        else:
            kept.append(at)
    return pd.Series(twins, dtype="str")


def without_repeats(
    topics: pd.DataFrame,
    rows: pd.DataFrame,
    matches: pd.DataFrame,
    scenes: Mapping[str, Scene],
    settings: QualitySettings,
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The topics to keep, and the discovered ones that have many of a known scene's products (`rows`),
    or its words and any of them."""
    likely = matches[(matches.veto == "") & (matches.score >= LIKELY_MATCH)]
    offered = rows[["title", "product_id"]].assign(share=1 / rows.groupby("title").title.transform("size"))
    common = offered.merge(likely).groupby(["title", "key"], as_index=False)
    shared = common.agg(share=("share", "sum"), kinds=("kind", "nunique"))
    worded = [
        nouns.roots(lead(title)) <= nouns.roots(scenes[key].summary)
        for title, key in zip(shared.title, shared.key, strict=True)
    ]
    overlapping = (shared.share > settings.max_discovered_overlap) & (shared.kinds >= KINDS_OF_A_REPEAT)
    is_apart = _is_apart(shared.title, shared.key.map(lambda key: scenes[key].title), scenes)
    alike = shared[(overlapping | np.array(worded, bool)) & ~is_apart]
    same = topics.title.map(alike.sort_values(["share", "key"]).groupby("title").key.last())
    repeats = same.notna() & (topics.source == "discovered") & ~topics.approved
    reasons = [f'means the same as "{scenes[key].title}"' for key in same[repeats]]
    return topics[~repeats], topics[repeats].assign(reason=reasons)
