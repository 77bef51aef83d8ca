"""Adapt the backbone to the shop's text. Later weeks reuse the result."""

from endcap import tables
from endcap.nn import backbone
from endcap.nn.lineage import Lineage
from endcap.params import Params
from endcap.scenes.pretraining import pretrain
from endcap.training_run import TrainingRun

READ = ["id", "title", "brand", "category", "attributes", "description", "features"]


def main(params: Params) -> None:
    if (lineage := Lineage.of_scene_model("pretrain", params)).reuse():
        return
    run, model = TrainingRun(lineage, params), backbone.pretrained(params.backbone)
    run.finish(model, pretrain(model, tables.read("products", READ), params.pretrain), "consistency")
