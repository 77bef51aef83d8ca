"""Choosing each cluster's title."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from endcap.nn.classifier import Classifier, Example
from endcap.quality.settings import QualitySettings
from endcap.scenes import nouns
from endcap.scenes.library import Scene
from endcap.scenes.scene_names import SceneNames
from endcap.scenes.titles import lead

TRUST = {"shop": 0, "starter": 1, "discovered": 2}
LIKELY_MATCH = 0.3
NEW_NAME_FACTOR = 3


def name_clusters(
    titles: pd.DataFrame, coherence: Classifier, scene_names: SceneNames, settings: QualitySettings
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The titles that stand for their clusters, and those that don't, each with its `reason`.

    A title that a person wrote or approved goes before a discovered one. Among discovered ones the most
    coherent wins, and of about equally coherent or listed ones that with the most products behind it.
    """
    titles = titles[titles.groupby("cluster").support.transform("sum") > 0].copy()
    titles["coherence"] = coherence.probabilities([Example(title.lower()) for title in titles.title])
    is_scene = scene_names.probabilities([lead(title).lower() for title in titles.title])
    unproven = (titles.source == "discovered") & ~titles.approved
    repeats = titles.nearest_similarity > settings.max_discovered_similarity
    titles["reason"] = ""
    titles.loc[unproven & repeats, "reason"] = 'means the same as "' + titles.nearest + '"'
    # A phrase that no list of scenes has is often one seller's string of keywords.
    rare = titles.support < np.where(is_scene < 1, NEW_NAME_FACTOR, 1) * settings.min_discovered_support
    titles.loc[unproven & rare, "reason"] = "too few products name it"
    titles.loc[unproven & (is_scene < settings.min_scene_score), "reason"] = (
        "names no occasion, activity or place"
    )
    titles.loc[unproven & (titles.coherence < settings.min_coherence), "reason"] = "the title is incoherent"

    ranked = titles.assign(
        trust=titles.source.map(TRUST), level=titles.coherence.round(1).where(unproven & (is_scene < 1), 1.0)
    ).sort_values(
        ["approved", "trust", "level", "support", "title"], ascending=[False, True, False, False, True]
    )
    chosen = ranked[ranked.reason == ""].drop_duplicates("cluster")
    rest = ranked.drop(chosen.index)
    winner = rest.cluster.map(chosen.set_index("cluster").title).astype("str")
    rest["reason"] = rest.reason.where(winner.isna(), 'merged into "' + winner + '"')
    return chosen, rest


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
    shared = offered.merge(likely).groupby(["title", "key"], as_index=False).share.sum()
    worded = [
        nouns.roots(lead(title)) <= nouns.roots(scenes[key].summary)
        for title, key in zip(shared.title, shared.key, strict=True)
    ]
    alike = shared[(shared.share > settings.max_discovered_overlap) | np.array(worded, bool)]
    same = topics.title.map(alike.sort_values(["share", "key"]).groupby("title").key.last())
    repeats = same.notna() & (topics.source == "discovered") & ~topics.approved
    reasons = [f'means the same as "{scenes[key].title}"' for key in same[repeats]]
    return topics[~repeats], topics[repeats].assign(reason=reasons)
