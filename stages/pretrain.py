"""Adapt the backbone to the shop's text. Later weeks reuse the result."""

import shutil

from endcap import files, paths, tables
from endcap.nn import backbone
from endcap.params import Params
from endcap.scenes.pretraining import pretrain
from endcap.training_run import TrainingRun
from endcap.weekly import state

READ = ["id", "title", "brand", "category", "attributes", "description", "features"]


def main(params: Params) -> None:
    run = TrainingRun("pretrain", params)
    if run.lineage.previous:
        shutil.copytree(run.lineage.previous, run.lineage.folder, dirs_exist_ok=True)
        for record in (paths.METRICS / "pretrain.json", paths.CURVES / "pretrain.csv"):
            files.copy(state.earlier(record), record)
        return
    model = backbone.pretrained(params.backbone)
    run.finish(model, pretrain(model, tables.read("products", READ), params.pretrain), "consistency")
