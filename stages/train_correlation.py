"""Train the model that scores how well a product fits a title, in a week when much is new."""

import pandas as pd

from endcap import tables
from endcap.nn.classifier import Classifier
from endcap.nn.lineage import Lineage
from endcap.params import Params
from endcap.quality import correlation
from endcap.scenes import library
from endcap.scenes.pairs import not_rejected, train_and_validation
from endcap.training_run import TrainingRun


def main(params: Params) -> None:
    pairs, feedback = tables.read("pairs"), tables.read("feedback")
    refused = feedback[~feedback.accepted]
    lineage = Lineage.of_scene_model("correlation", params)
    if lineage.reuse(
        pairs=pairs.key + pairs.source + pairs.product_id, refusals=refused.key + refused.product_id
    ):
        return
    run = TrainingRun(lineage, params)
    model = run.start(Classifier, limits=correlation.LIMITS, features=len(correlation.FEATURES))
    matches, scenes = tables.read("matches"), library.by_key(tables.read("scenes"))
    mined = tables.read("mined").assign(source="mined", kind="")
    positives = not_rejected(pd.concat([pairs, mined], ignore_index=True), feedback)
    examples, held_out = (
        correlation.examples(positives, matches, refused, items, scenes)
        for items in train_and_validation(tables.read("items"))
    )
    result = model.fit(
        examples, held_out, params.correlation.training, "training the correlation model", run.warm
    )
    run.finish(model, result, "auc")
