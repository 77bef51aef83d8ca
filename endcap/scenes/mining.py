"""ESTC's data augmentation: side text that a classifier takes for a scene title becomes a training pair."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from endcap.nn.backbone import Backbone, Vectors
from endcap.nn.classifier import Classifier, Example
from endcap.nn.training import Result
from endcap.nn.vector_cache import remembering
from endcap.scenes.scene_names import written_examples
from endcap.scenes.settings import MineSettings
from endcap.scenes.titles import headline, lead, scene_key
from endcap.settings import Training

SAME_SCENE = 0.55
ALWAYS_LEARNT, PER_MATCH, PER_OWN_PAIR = 500, 0.5, 0.1  # Mined pairs. People write better titles.
PLAIN_SCORE = 0.5  # For a listed scene name in the product's own title or category.


def plain_names(backbone: Backbone, titles: list[str]) -> dict[str, str]:
    """Each title as product copy would put it: "camping" for "Happy Camping @ Under the Stars"."""
    names = written_examples()["scenes"]
    similarities = backbone.embed([lead(title) for title in titles]) @ backbone.embed(names).T
    return {
        title: names[row.argmax()] if row.max() >= SAME_SCENE else lead(title)
        for title, row in zip(titles, similarities, strict=True)
    }


def examples(pairs: pd.DataFrame, side_text: pd.DataFrame, plain: dict[str, str]) -> list[Example]:
    """As many known pairs as pairs of a product and its own side text.

    Half of the titles are in plain words, or the classifier would learn only their style.
    """
    count = min(len(pairs), len(side_text))
    known, other = pairs.sample(count, random_state=0), side_text.sample(count, random_state=0)
    titles = [plain[title] if row % 2 else lead(title) for row, title in enumerate(known.title)]
    return [
        *(
            Example(title.lower(), product, label=True)
            for title, product in zip(titles, known.text, strict=True)
        ),
        *map(Example, other.phrase, other.text, strict=True),
    ]


def fit(
    miner: Classifier, known: list[Example], held_out: list[Example], settings: Training, warm: bool
) -> Result:
    if not warm:
        miner.bert.keep_lower_half()  # Their held-out AUC is as high as that of all.
    return miner.fit(known, held_out, settings, "training the miner", warm)


def mine(miner: Classifier | None, phrases: pd.DataFrame, settings: MineSettings) -> pd.DataFrame:
    """key, title, product_id, origin, score. Without a trained miner, the phrase alone decides."""
    found = phrases[phrases.scene_score >= settings.min_scene_score]
    # Taking kinds in turn keeps a phrase's sample varied.
    found = found.assign(turn=found.groupby(["phrase", "kind"]).cumcount())
    found = (
        found.sort_values(["phrase", "turn", "product_id"]).groupby("phrase").head(settings.most_per_phrase)
    )
    scores = _scores(miner, found) if miner else found.scene_score
    found = found.assign(score=scores, title=found.phrase.map(headline), key=found.phrase.map(scene_key))
    # The miner knows only the scenes that it was taught, and would turn down every new one.
    is_plain = (found.scene_score == 1) & found.origin.isin(["title", "category"])
    found["score"] = found.score.mask(is_plain, found.score.clip(PLAIN_SCORE))
    found = found[found.score >= settings.min_score].drop_duplicates(["key", "product_id"])
    columns = {"key": "str", "title": "str", "product_id": "str", "origin": "str", "score": float}
    return found[list(columns)].astype(columns).round(3)


def _scores(miner: Classifier, found: pd.DataFrame) -> Vectors:
    def compute(pairs: Sequence[str]) -> Vectors:
        return miner.probabilities(list(map(Example.from_text, pairs)), "mining").astype(np.float32)

    with remembering(miner, "mine", compute) as score:
        return score([pair.as_text() for pair in map(Example, found.phrase, found.text, strict=True)])


def to_learn_from(mined: pd.DataFrame, sources: pd.Series) -> pd.DataFrame:
    """The best mined pairs, too few to drown the known ones, whose `sources` are given."""
    most = max(ALWAYS_LEARNT, round(np.where(sources == "matched", PER_MATCH, PER_OWN_PAIR).sum()))
    return mined[mined.score.rank(method="first", ascending=False) <= most]
