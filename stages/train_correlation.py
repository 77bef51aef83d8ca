"""Train the model that scores how well a product fits a title."""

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
    run = TrainingRun(Lineage.of_scene_model("correlation", params), params)
    model = run.start(Classifier, limits=correlation.LIMITS, features=len(correlation.FEATURES))
    feedback, matches, scenes = (
        tables.read("feedback"),
        tables.read("matches"),
        library.by_key(tables.read("scenes")),
    )
    mined = tables.read("mined").assign(source="mined", kind="")
    positives = not_rejected(pd.concat([tables.read("pairs"), mined], ignore_index=True), feedback)
    examples, held_out = (
        correlation.examples(positives, matches, feedback[~feedback.accepted], items, scenes)
        for items in train_and_validation(tables.read("items"))
    )
    result = model.fit(
        examples, held_out, params.correlation.training, "training the correlation model", run.warm
    )
    run.finish(model, result, "auc")
