"""Train the model that tells whole titles from repeated and cut-off ones."""

from endcap import tables
from endcap.nn.classifier import Classifier
from endcap.nn.lineage import Lineage
from endcap.params import Params
from endcap.quality import coherence
from endcap.scenes.scene_names import written_examples
from endcap.training_run import TrainingRun


def main(params: Params) -> None:
    run = TrainingRun(Lineage.of_scene_model("coherence", params), params)
    model = run.start(Classifier)
    if not run.warm:
        model.bert.keep_lower_half()  # They spot repeated and missing words as well as all do.
    feedback = tables.read("feedback")
    renamed = feedback[(feedback.own_title != "") & (feedback.own_title != feedback.title)]
    good = {
        *tables.read("scenes").title,
        *tables.read("shop_channels").title,
        *written_examples()["scenes"],
        *feedback.title[feedback.accepted & ~feedback.title.isin(renamed.title)],
        *renamed.own_title,
    }
    examples, held_out = coherence.examples(good, sorted(set(renamed.title) - good))
    result = model.fit(
        examples, held_out, params.coherence.training, "training the coherence model", run.warm, depth=1
    )
    run.finish(model, result, "auc")
