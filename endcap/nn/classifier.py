"""A yes-or-no model over one text or a pair of them, with optional categorical features."""

import json
import random
from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
import torch
from numpy.typing import NDArray
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

from endcap.nn.backbone import Backbone
from endcap.nn.batching import pad, predict
from endcap.nn.bert import Bert
from endcap.nn.training import WARM_START_DEPTH, Result, train
from endcap.settings import Training

HEAD_RATE = 5  # The new head learns this much faster than the backbone.
MOST_VALIDATION_ROWS = 1500


class Example(NamedTuple):
    first: str
    second: str = ""
    features: tuple[int, ...] = (0,)
    label: bool = False

    def as_text(self) -> str:
        return json.dumps(self)

    @classmethod
    def from_text(cls, text: str) -> Self:
        return cls(*json.loads(text))


class _Encoded(NamedTuple):
    tokens: list[int]
    first_length: int
    example: Example


class Classifier(Backbone):
    def __init__(
        self, bert: Bert, tokenizer: Tokenizer, limits: Sequence[int] = (24, 28), features: int = 1
    ) -> None:
        super().__init__(bert, tokenizer, limits=list(limits), features=features)
        size = bert.config.hidden_size
        self.features = nn.EmbeddingBag(features, 32)
        self.head = nn.Sequential(nn.Linear(3 * size + 32, size), nn.GELU(), nn.Linear(size, 1))

    def probabilities(self, examples: Sequence[Example], label: str = "scoring") -> NDArray[np.float64]:
        def run(batch: list[_Encoded]) -> list[float]:
            return self._logits(batch).sigmoid().tolist()

        return np.array(predict(self, self._encode(examples), run, _length, label=label), dtype=np.float64)

    def fit(
        self,
        examples: Sequence[Example],
        held_out: Sequence[Example],
        settings: Training,
        label: str,
        warm: bool,
        depth: float = 0.5,  # The share of the layers that learn, from the top.
    ) -> Result:
        # Not every nth: true and false examples may take turns.
        held_out = random.Random(0).sample(held_out, min(len(held_out), MOST_VALIDATION_ROWS))
        measurable = len({example.label for example in held_out}) == 2
        if warm or depth < 1:
            self.bert.learn_only_top(WARM_START_DEPTH if warm else depth)
        curve = train(
            self,
            self._encode(examples),
            self._loss,
            _length,
            settings,
            label=label,
            validate=(lambda: self.auc(held_out)) if measurable else None,
            validations=2,
            heads=[self.head, self.features],
            head_rate=HEAD_RATE * settings.learning_rate,
            warm=warm,
        )
        return Result.of(curve, "auc", len(examples), len(held_out))

    def auc(self, examples: Sequence[Example]) -> float:
        """The chance that a true example scores above a false one."""
        scores, labels = self.probabilities(examples), np.array([example.label for example in examples])
        return float(np.sign(scores[labels, None] - scores[~labels]).mean() + 1) / 2

    def _encode(self, examples: Sequence[Example]) -> list[_Encoded]:
        firsts = self.sentences([example.first for example in examples], self.options["limits"][0])
        seconds = self.tokenize([example.second for example in examples], self.options["limits"][1])
        return [
            _Encoded([*first, *second, self.sep], len(first), example)
            for first, second, example in zip(firsts, seconds, examples, strict=True)
        ]

    def _logits(self, batch: list[_Encoded]) -> Tensor:
        tokens = pad([row.tokens for row in batch])
        real = tokens != 0
        in_first = (
            pad([[1] * row.first_length + [0] * (len(row.tokens) - row.first_length) for row in batch]) == 1
        )
        states, _ = self.bert(tokens, real.unsqueeze(1), segments=(~in_first).long())
        # Pooling each text apart lets the head compare them, as a sentence embedder already knows how to.
        first, second = (
            functional.layer_norm((states * part.unsqueeze(2)).sum(1), states.shape[2:])
            for part in (in_first, real & ~in_first)
        )
        features = self.features(pad([row.example.features for row in batch]))
        logits: Tensor = self.head(torch.cat([first, second, first * second, features], 1))
        return logits[:, 0].float()

    def _loss(self, batch: list[_Encoded]) -> Tensor:
        logits = self._logits(batch)
        return functional.binary_cross_entropy_with_logits(
            logits, logits.new_tensor([row.example.label for row in batch])
        )


def _length(row: _Encoded) -> int:
    return len(row.tokens)
