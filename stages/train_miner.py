"""Train the classifier that tells scene titles from other side text, in a week when much is new."""

from endcap import tables
from endcap.nn.classifier import Classifier
from endcap.nn.lineage import Lineage
from endcap.params import Params
from endcap.scenes import mining
from endcap.scenes.pairs import train_and_validation, with_items
from endcap.training_run import TrainingRun


def main(params: Params) -> None:
    pairs, phrases = tables.read("pairs"), tables.read("phrases")
    lineage = Lineage.of_scene_model("miner", params)
    if lineage.reuse(titles=pairs.title.unique(), phrases=phrases.phrase.unique()):
        return
    run, items = TrainingRun(lineage, params), tables.read("items")
    model = run.start(Classifier)
    plain = mining.plain_names(run.pretrained(), sorted(set(pairs.title)))
    known = train_and_validation(with_items(pairs, items))
    side_text = train_and_validation(with_items(phrases[phrases.scene_score < 0.5], items))
    examples, held_out = (mining.examples(*split, plain) for split in zip(known, side_text, strict=True))
    run.finish(model, mining.fit(model, examples, held_out, params.miner.training, run.warm), "auc")
