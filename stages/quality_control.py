"""Give each cluster its best title, and drop the products that don't fit it."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext

import pandas as pd

from endcap import gates, paths, shards, tables, tracking
from endcap.nn import backbone, runtime
from endcap.nn.backbone import Vectors
from endcap.nn.classifier import Classifier, Example
from endcap.nn.vector_cache import Embed, remembering
from endcap.params import Params
from endcap.quality import candidates, discovery, fit, naming, staples
from endcap.scenes import library
from endcap.scenes.matching import usual_words
from endcap.scenes.pairs import not_rejected
from endcap.scenes.scene_names import SceneNames
from endcap.training_run import trained_classifier

COLUMNS = ["key", "title", "product_id", "kind", "source", "score", "reason", *fit.SIGNS]


def main(params: Params) -> None:
    runtime.configure(params.runtime)
    clusters, feedback, matches, items = map(tables.read, ("clusters", "feedback", "matches", "items"))
    scenes = library.by_key(tables.read("scenes"))
    catalog = tables.read("catalog", ["id", "title", "brand", "description", "in_stock", "published"])
    shop_words, unbranded = usual_words(catalog), catalog.id[catalog.brand == ""]
    coherence = Classifier.load(paths.MODELS / "coherence")

    with remembering(backbone.pretrained(params.backbone), "quality", borrowed=["match", "phrases"]) as embed:
        scene_names = SceneNames.load(paths.MODELS / "scene_names", embed)
        topics, unnamed = naming.name_clusters(clusters, scenes, coherence, scene_names, params.quality)
        proposals, new = tables.read("proposals"), topics[topics.source == "discovered"]
        similar = discovery.lookalikes(new, proposals[proposals.source == "mined"], items, embed)
        rows = candidates.shortlist(pd.concat([proposals, similar]), clusters, topics, items, params.quality)
        topics, repeats = naming.without_repeats(topics, rows, matches, scenes, params.quality)
        rows = candidates.vet(rows[rows.key.isin(topics.key)], matches, feedback, scenes)
        doubtful = rows[
            rows.discovered & rows.unmatched & (rows.removed == "") & rows.product_id.isin(unbranded)
        ]
        rows.loc[discovery.recordings(doubtful, embed), "removed"] = "it seems to be a recording"
        weighed = fit.weigh(rows[rows.removed == ""], scenes, shop_words, embed)
        weighed["on_sale"] = weighed.product_id.isin(catalog.id[catalog.in_stock & catalog.published])
        stock = staples.stocked(matches, items, embed)
        with _correlation(params) as correlate:
            judged = candidates.judge(weighed, scenes, correlate, params.quality)
        found = judged[judged.discovered & (judged.removed == "")]
        judged.loc[found.index, "kind"] = discovery.kinds(found, embed)
    found = found[found.unmatched]
    judged.loc[discovery.scattered(found), "removed"] = "the title doesn't say which animal, vehicle or sport"
    kept = judged[judged.removed == ""]
    kept = pd.concat([kept, not_rejected(staples.offer(topics, kept, stock), feedback)])[COLUMNS]
    refused = pd.concat([rows, judged]).query("removed != ''")

    suite = {
        "a product is in a cluster once": gates.unique("key", "product_id"),
        "every product has a kind": gates.filled("kind"),
        "scores are probabilities": gates.between("score", 0, 1),
    }
    gates.check("quality_control", kept, suite)
    seasons = pd.array([scenes[key].season if key in scenes else "" for key in topics.key], "str")
    tables.write("topics", topics[["key", "title", "source", "approved"]].assign(season=seasons))
    tables.write("candidates", kept)
    removals = pd.concat([unnamed, repeats, refused.assign(reason=refused.removed)])
    tables.write("refusals", removals[["title", "product_id", "reason"]].fillna("").astype("str"))
    tracking.write_metrics(
        "quality_control", {"topics": len(topics), "kept": len(kept), "refused": len(refused)}
    )


def _correlation(params: Params) -> AbstractContextManager[Embed | None]:
    def compute(examples: Sequence[str]) -> Vectors:
        rows = pd.DataFrame(index=pd.Index(examples, "str"))
        scores: Vectors = shards.apply("quality_control", score, params, rows).score.to_numpy("float32")
        return scores

    model = trained_classifier("correlation")
    return remembering(model, "correlation", compute) if model else nullcontext()


def score(params: Params, rows: pd.DataFrame) -> pd.DataFrame:
    runtime.configure(params.runtime)
    model, examples = Classifier.load(paths.MODELS / "correlation"), list(map(Example.from_text, rows.index))
    return pd.DataFrame({"score": model.probabilities(examples, "scoring products")})
