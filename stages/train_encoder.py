"""Train the title encoder on every title there is, in a week with many new ones."""

from endcap import tables
from endcap.nn.backbone import Backbone
from endcap.nn.lineage import Lineage
from endcap.params import Params
from endcap.scenes import encoder
from endcap.scenes.titles import lead
from endcap.training_run import TrainingRun


def main(params: Params) -> None:
    sources = (
        tables.read(name, ["title"]).title.unique() for name in ("scenes", "pairs", "mined", "generated")
    )
    titles = [lead(title).lower() for source in sources for title in source]
    if (lineage := Lineage.of_scene_model("encoder", params)).reuse(titles=titles):
        return
    run = TrainingRun(lineage, params)
    model = run.start(Backbone)
    run.finish(model, encoder.fit(model, titles, params.encoder, run.warm), "retrieval")
