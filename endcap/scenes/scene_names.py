"""Whether a phrase names an occasion, activity or place ("tailgating"), or anything else ("bedding")."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import yaml
from numpy.typing import NDArray

from endcap import files, text
from endcap.nn.vector_cache import Embed

EXAMPLES = Path(__file__).parent / "phrases.yaml"
HELD_OUT_SHARE = 0.1
# The regression is confidently wrong about phrases unlike any example, such as names.
UNFAMILIAR, FAMILIAR, SAME_PHRASE = 0.5, 0.7, 0.999


def written_examples() -> dict[str, list[str]]:
    """Model-written phrases, under `scenes` and `others`."""
    examples: dict[str, list[str]] = yaml.load(EXAMPLES.read_text(encoding="utf-8"), yaml.CBaseLoader)
    return examples


@dataclass
class SceneNames:
    """Logistic regression on the backbone's vectors of a phrase and of its last word."""

    embed: Embed
    weights: list[float]
    bias: float
    names: list[str]  # The positive examples.

    @classmethod
    def fit(cls, embed: Embed, scenes: Iterable[str], others: Iterable[str]) -> tuple[Self, float]:
        """The model, from the written examples and the given ones, and its held-out AUC."""
        from sklearn.linear_model import LogisticRegression
        from sklearn.metrics import roc_auc_score

        written = written_examples()
        plain = (name.removeprefix("the ") for name in written["scenes"])
        label_of = dict.fromkeys([*others, *written["others"]], False)
        label_of |= dict.fromkeys([*(scene.lower() for scene in scenes), *plain], True)
        phrases = sorted(label_of)
        features, labels = _features(embed, phrases), np.array([label_of[phrase] for phrase in phrases])
        held_out = np.array([text.fraction(phrase) < HELD_OUT_SHARE for phrase in phrases])
        model = LogisticRegression(alpha=0.1, max_iter=500).fit(features[~held_out], labels[~held_out])
        auc = roc_auc_score(labels[held_out], model.decision_function(features[held_out]))
        model.fit(features, labels)
        names = [phrase for phrase in phrases if label_of[phrase]]
        return cls(embed, model.coef_[0].tolist(), float(model.intercept_[0]), names), float(auc)

    def probabilities(self, phrases: Sequence[str]) -> NDArray[np.float64]:
        features, names = _features(self.embed, phrases), self.embed(self.names)
        nearest = (features[:, : names.shape[1]] @ names.T).max(1)
        familiarity = np.interp(nearest, [UNFAMILIAR, FAMILIAR], [0, 1])
        guessed: NDArray[np.float64] = familiarity / (1 + np.exp(-features @ self.weights - self.bias))
        guessed[nearest > SAME_PHRASE] = 1
        return guessed

    def save(self, folder: Path) -> None:
        files.write_json(
            folder / "config.json", {"weights": self.weights, "bias": self.bias, "names": self.names}
        )

    @classmethod
    def load(cls, folder: Path, embed: Embed) -> Self:
        return cls(embed, **files.read_json(folder / "config.json"))


def _features(embed: Embed, phrases: Sequence[str]) -> NDArray[np.float32]:
    # The last word is what tells "camping" from "camping tents".
    last_words = ["".join(text.words(phrase)[-1:]) for phrase in phrases]
    return np.hstack([embed(phrases), embed(last_words)])
