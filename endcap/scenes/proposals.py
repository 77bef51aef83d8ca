"""Every title that some source proposes for a product, and those titles grouped by meaning."""

import numpy as np
import pandas as pd

from endcap.nn import runtime
from endcap.nn.backbone import Backbone
from endcap.scenes import library
from endcap.scenes.clustering import cluster
from endcap.scenes.titles import lead, scene_key

COLUMNS = ["key", "title", "product_id", "source", "kind", "score"]


def gather(pairs: pd.DataFrame, mined: pd.DataFrame, generated: pd.DataFrame) -> pd.DataFrame:
    written = generated.rename(columns={"id": "product_id"}).assign(source="generated", kind="")
    written["key"] = written.title.map({title: scene_key(title) for title in written.title.unique()}).astype(
        "str"
    )
    return pd.concat([pairs, mined.assign(source="mined", kind=""), written], ignore_index=True)[COLUMNS]


def cluster_titles(
    proposals: pd.DataFrame, scenes: pd.DataFrame, encoder: Backbone, min_similarity: float
) -> pd.DataFrame:
    """A row for each distinct title: key, title, source, support, cluster, and its nearest known scene."""
    own = proposals[proposals.source == "shop"]
    others = proposals.assign(source="discovered")
    titles = pd.concat([own, scenes, others])[["key", "title", "source"]].drop_duplicates("title")
    titles = titles.sort_values("title", ignore_index=True)
    titles["support"] = titles.title.map(proposals.groupby("title").score.sum()).fillna(0.0)
    titles["approved"] = titles.title.isin(proposals.title[proposals.source == "reviewed"])

    # Equal first phrases count once, however many taglines the generator gave them.
    scene, _ = pd.factorize(titles.key)
    vectors = encoder.embed([lead(title).lower() for title in titles.drop_duplicates("key").title])
    titles["cluster"] = cluster(vectors, min_similarity, runtime.active.device)[scene]

    known = (titles.source != "discovered").to_numpy()
    described = library.by_key(scenes).values()
    summaries = encoder.embed([each.summary.lower() for each in described])
    similarities = vectors @ np.vstack([vectors[scene[known]], summaries, np.zeros((1, vectors.shape[1]))]).T
    names = np.array([*titles.title[known], *(each.title for each in described), ""])
    titles["nearest"] = names[similarities.argmax(1)][scene]
    titles["nearest_similarity"] = similarities.max(1).round(3)[scene]
    return titles
