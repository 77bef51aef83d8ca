"""Train the title encoder on every title there is."""

from endcap import tables
from endcap.nn.backbone import Backbone
from endcap.params import Params
from endcap.scenes import encoder
from endcap.scenes.titles import lead
from endcap.training_run import TrainingRun


def main(params: Params) -> None:
    run = TrainingRun("encoder", params)
    model = run.start(Backbone)
    sources = (
        tables.read(name, ["title"]).title.unique() for name in ("scenes", "pairs", "mined", "generated")
    )
    titles = [lead(title).lower() for source in sources for title in source]
    run.finish(model, encoder.fit(model, titles, params.encoder, run.warm), "retrieval")
