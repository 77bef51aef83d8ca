"""Train the title generator on known and mined pairs."""

import pandas as pd

from endcap import tables
from endcap.nn.lineage import Lineage
from endcap.params import Params
from endcap.scenes import mining
from endcap.scenes.generator import Generator
from endcap.scenes.pairs import not_rejected, train_and_validation, with_items
from endcap.training_run import TrainingRun


def main(params: Params) -> None:
    run = TrainingRun(Lineage.of_scene_model("generator", params), params)
    model = run.start(Generator)
    known = tables.read("pairs")
    mined = mining.to_learn_from(tables.read("mined"), known.source)
    pairs = not_rejected(pd.concat([known, mined], ignore_index=True), tables.read("feedback"))
    training, held_out = train_and_validation(with_items(pairs, tables.read("items")))
    run.finish(model, model.fit(training, held_out, params.generator, run.warm), "token_probability")
