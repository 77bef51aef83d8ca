"""A training stage's beginning and end: where the model starts from, and its gate, folder and records."""

from typing import Any

from endcap import files, gates, paths, tracking
from endcap.nn import runtime
from endcap.nn.backbone import Backbone
from endcap.nn.classifier import Classifier
from endcap.nn.lineage import Lineage
from endcap.nn.training import Result
from endcap.params import Params

# With fewer rows a score is luck, and would refuse small shops at random.
FEWEST_HELD_OUT_ROWS = 50
FEWEST_TRAINING_ROWS = 200


class TrainingRun:
    def __init__(self, lineage: Lineage, params: Params) -> None:
        runtime.configure(params.runtime)
        self.lineage, self.name, self.settings = lineage, lineage.name, getattr(params, lineage.name)
        self.warm = lineage.previous is not None

    def start[Model: Backbone](self, kind: type[Model], **options: Any) -> Model:
        """Last week's model if there is one, or else a new one on the pre-trained backbone."""
        if previous := self.lineage.previous:
            return kind.load(previous)
        backbone = self.pretrained()
        return kind(backbone.bert, backbone.tokenizer, **options)

    def pretrained(self) -> Backbone:
        return Backbone.load(paths.MODELS / "pretrain")

    def finish(self, model: Backbone, result: Result, metric: str) -> None:
        """Gate on the setting `min_<metric>`, then save and record."""
        metrics = result.metrics
        measured = metrics["held_out_rows"] >= FEWEST_HELD_OUT_ROWS and metric in metrics
        gates.floor(
            self.name,
            metrics,
            {metric: getattr(self.settings, f"min_{metric}")} if measured else {},
            f"In params.yaml, give {self.name}.training more steps, or lower {self.name}.min_{metric}.",
        )
        model.save(self.lineage.stamp())
        tracking.record_training(self.name, self.settings, metrics, result.curve)


def trained_classifier(name: str) -> Classifier | None:
    """None if the shop gave it too little to learn from, so that its guesses decide nothing."""
    metrics = files.read_json(paths.METRICS / f"{name}.json")
    return Classifier.load(paths.MODELS / name) if metrics["training_rows"] >= FEWEST_TRAINING_ROWS else None
