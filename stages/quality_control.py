"""Give each cluster its best title, and drop the products that don't fit it."""

import pandas as pd

from endcap import gates, paths, tables, tracking
from endcap.nn import backbone, runtime
from endcap.nn.classifier import Classifier
from endcap.params import Params
from endcap.quality.candidates import judge, shortlist
from endcap.quality.naming import name_clusters
from endcap.scenes import library
from endcap.scenes.pairs import among
from endcap.scenes.scene_names import SceneNames
from endcap.training_run import trained_classifier


def main(params: Params) -> None:
    runtime.configure(params.runtime)
    clusters, feedback, scenes = (
        tables.read("clusters"),
        tables.read("feedback"),
        library.by_key(tables.read("scenes")),
    )
    scene_names = SceneNames.load(paths.MODELS / "scene_names", backbone.pretrained(params.backbone))
    topics, unnamed = name_clusters(
        clusters, Classifier.load(paths.MODELS / "coherence"), scene_names, params.quality
    )
    topics["season"] = (
        topics.key.map({key: scene.season for key, scene in scenes.items()}).fillna("").astype("str")
    )

    rows = shortlist(
        tables.read("proposals"),
        clusters,
        topics,
        tables.read("items"),
        params.quality.candidates_per_channel,
    )
    rows = judge(rows, tables.read("matches"), scenes, trained_classifier("correlation"), params.quality)
    rows["removed"] = rows.removed.mask(among(rows, feedback[~feedback.accepted]), "dropped in screening")
    candidates, refused = rows[rows.removed == ""].drop(columns="removed"), rows[rows.removed != ""]

    suite = {
        "a product is in a cluster once": gates.unique("key", "product_id"),
        "every product has a kind": gates.filled("kind"),
        "scores are probabilities": gates.between("score", 0, 1),
    }
    gates.check("quality_control", candidates, suite)
    tables.write("topics", topics[["key", "title", "source", "season", "approved"]])
    tables.write("candidates", candidates)
    removals = pd.concat([unnamed.assign(product_id=""), refused.assign(reason=refused.removed)])
    tables.write("refusals", removals[["title", "product_id", "reason"]].astype("str"))
    tracking.write_metrics(
        "quality_control", {"topics": len(topics), "kept": len(candidates), "refused": len(refused)}
    )
