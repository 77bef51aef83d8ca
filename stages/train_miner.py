"""Train the classifier that tells a product's scene title from its other side text."""

from endcap import tables
from endcap.nn.classifier import Classifier
from endcap.params import Params
from endcap.scenes import mining
from endcap.scenes.pairs import train_and_validation, with_items
from endcap.training_run import TrainingRun


def main(params: Params) -> None:
    run = TrainingRun("miner", params)
    model = run.start(Classifier)
    items, pairs, phrases = tables.read("items"), tables.read("pairs"), tables.read("phrases")
    plain = mining.plain_names(run.pretrained(), sorted(set(pairs.title)))
    known = train_and_validation(with_items(pairs, items))
    side_text = train_and_validation(with_items(phrases[phrases.scene_score < 0.5], items))
    examples, held_out = (mining.examples(*split, plain) for split in zip(known, side_text, strict=True))
    run.finish(
        model, model.fit(examples, held_out, params.miner.training, "training the miner", run.warm), "auc"
    )
