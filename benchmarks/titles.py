"""ESTC's Table 2: generated titles against a shop's own, beside a nearest neighbour and flan-t5-small.

    python -m benchmarks.titles DATA_FOLDER rooms

DATA_FOLDER/channels holds NAME-catalog.jsonl.gz, NAME-train.csv and NAME-test.csv. Every system learns
from the same pairs; a tenth of the training channels is held out to choose its best weights.
"""

import argparse
import copy
import json
from collections import Counter
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

import pandas as pd

from benchmarks import flan, overlap
from endcap import catalog, process, text
from endcap.nn import backbone, runtime
from endcap.nn.backbone import Backbone
from endcap.nn.classifier import Classifier
from endcap.params import Params
from endcap.scenes import mining, phrases
from endcap.scenes.generator import Generator
from endcap.scenes.items import describe
from endcap.scenes.pretraining import pretrain
from endcap.scenes.scene_names import SceneNames, written_examples

PARAMS = Params()


class Contest:
    def __init__(self, folder: Path, name: str) -> None:
        source = str(folder / f"{name}-catalog.jsonl.gz")
        self.products = catalog.read([source], keep_copies=True).products
        self.items = describe(self.products)
        texts = self.items[["id", "text"]].rename(columns={"id": "product_id"})
        known, self.test = (
            pd.read_csv(folder / f"{name}-{part}.csv", dtype=str, keep_default_na=False).merge(texts)
            for part in ("train", "test")
        )
        held_out = known.channel_id.map(text.fraction) < 0.1
        self.training, self.validation = known[~held_out], known[held_out]
        self.asked = self.items[self.items.id.isin(self.test.product_id)]

    def nearest_neighbour(self) -> list[str]:
        model = backbone.pretrained(PARAMS.backbone)
        nearest = (model.embed(list(self.asked.text)) @ model.embed(list(self.training.text)).T).argmax(1)
        return list(self.training.title.iloc[nearest])

    def one_title(self) -> list[str]:
        """The most typical training title, whatever the product: what a score is worth without a model."""
        words = {title: set(text.words(title)) for title in self.training.title}
        counts = Counter(word for title in self.training.title for word in words[title])
        usual = counts.total() / len(self.training)
        best = max(
            words, key=lambda title: sum(map(counts.__getitem__, words[title])) / (len(words[title]) + usual)
        )
        return [best] * len(self.asked)

    def flan_t5_small(self) -> list[str]:
        return flan.fine_tuned(self.training, self.validation).write(list(self.asked.text))

    def unilm(self) -> list[str]:
        return self._generate(backbone.pretrained(PARAMS.backbone), self.training)

    def pretrained(self) -> list[str]:
        return self._generate(self._adapted, self.training)

    def pretrained_mined(self) -> list[str]:
        general = backbone.pretrained(PARAMS.backbone)
        names, _ = SceneNames.fit(general.embed, self.training.title.unique(), self.items.kind.unique()[:500])
        found = phrases.collect(self.products, written_examples()["scenes"])
        found = found.assign(scene_score=names.probabilities(list(found.phrase)))
        found = found.merge(self.items, left_on="product_id", right_on="id")
        plain = mining.plain_names(self._adapted, sorted(set(self.training.title)))
        miner = Classifier(copy.deepcopy(self._adapted.bert), general.tokenizer)
        examples = mining.examples(self.training, found[found.scene_score < 0.5], plain)
        mining.fit(miner, examples, [], PARAMS.miner.training, warm=False)
        mined = mining.mine(miner, found, PARAMS.mine).merge(self.items, left_on="product_id", right_on="id")
        mined = mining.to_learn_from(mined, pd.Series("shop", self.training.index))
        print(f"{len(mined)} mined pairs join {len(self.training)}")
        return self._generate(self._adapted, pd.concat([self.training, mined]))

    @cached_property
    def _adapted(self) -> Backbone:
        model = backbone.pretrained(PARAMS.backbone)
        pretrain(model, self.products, PARAMS.pretrain)
        return model

    def _generate(self, start: Backbone, pairs: pd.DataFrame) -> list[str]:
        model = Generator(copy.deepcopy(start.bert), start.tokenizer)
        curve = model.fit(pairs, self.validation, PARAMS.generator, warm=False).curve
        print("validation:", [round(point["validation"], 4) for point in curve if "validation" in point])
        best = model.suggest(self.asked, PARAMS.generate.beams).groupby("id").title.first()
        return list(self.asked.id.map(best).fillna(""))


SYSTEMS: list[Callable[[Contest], list[str]]] = [
    Contest.one_title,
    Contest.nearest_neighbour,
    Contest.flan_t5_small,
    Contest.unilm,
    Contest.pretrained,
    Contest.pretrained_mined,
]


def main() -> None:
    systems = {system.__name__: system for system in SYSTEMS}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("name", help="rooms or bundles")
    parser.add_argument("--systems", nargs="+", choices=list(systems), default=list(systems))
    arguments = parser.parse_args()
    process.tune()
    contest = Contest(arguments.data / "channels", arguments.name)
    for name in arguments.systems:
        runtime.configure(PARAMS.runtime)
        titles = dict(zip(contest.asked.id, systems[name](contest), strict=True))
        rows = contest.test.assign(written=contest.test.product_id.map(titles))
        unseen = rows[~rows.product_id.isin(contest.training.product_id)]
        for label, part in (("all", rows), ("unseen products", unseen)):
            scores = overlap.scores(list(part.written), list(part.title), list(contest.training.title))
            counts = {"count": len(part), "distinct_titles": part.written.nunique()}
            print(json.dumps({"system": name, "rows": label, **counts, **scores}), flush=True)


if __name__ == "__main__":
    main()
