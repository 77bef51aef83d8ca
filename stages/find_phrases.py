"""Collect short phrases from copy, images and categories, and score how much each sounds like a scene."""

from endcap import gates, paths, tables, tracking
from endcap.nn import backbone, runtime
from endcap.nn.vector_cache import remembering
from endcap.params import Params
from endcap.scenes import phrases, shelves
from endcap.scenes.scene_names import SceneNames, written_examples
from endcap.scenes.titles import lead

MOST_KINDS = 500
READ = ["id", "title", "brand", "category", "description", "features"]


def main(params: Params) -> None:
    runtime.configure(params.runtime)
    catalog = tables.read("catalog", READ).merge(tables.read("side_text"), on="id")
    kinds = tables.read("items", ["kind"]).kind.value_counts().index[:MOST_KINDS]
    titles = [*tables.read("scenes").title, *tables.read("shop_channels").title.unique()]
    titles += [name for category in catalog.category.unique() for name in shelves.implied(category)]
    found = phrases.collect(catalog, written_examples()["scenes"])
    frequent = list(found.phrase.value_counts().index[: params.phrases.most])
    with remembering(backbone.pretrained(params.backbone), "phrases") as embed:
        model, auc = SceneNames.fit(embed, map(lead, titles), kinds)
        gates.floor("scene_names", {"auc": auc}, {"auc": params.phrases.min_auc}, "Try another `backbone`.")
        scores = dict(zip(frequent, model.probabilities(frequent).round(3), strict=True))
    found = found.assign(scene_score=found.phrase.map(scores).astype(float)).dropna()

    suite = {
        "a product has a phrase once": gates.unique("product_id", "phrase"),
        "scores are probabilities": gates.between("scene_score", 0, 1),
    }
    gates.check("find_phrases", found, suite)
    tables.write("phrases", found)
    model.save(paths.MODELS / "scene_names")
    tracking.record_training("scene_names", params.phrases, {"auc": auc, "phrases": len(frequent)}, [])
