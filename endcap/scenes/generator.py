"""ESTC's title generator: a UniLM that reads a product and writes a scene title."""

from collections.abc import Sequence

import pandas as pd
import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from endcap.nn import beam, unilm
from endcap.nn.backbone import Backbone
from endcap.nn.batching import predict
from endcap.nn.bert import Bert
from endcap.nn.training import Result, train
from endcap.scenes.settings import GeneratorSettings
from endcap.scenes.titles import headline, lead

Encoded = tuple[list[int], list[int]]  # A product's tokens, and its title's.
HEAD_RATE = 3
MOST_VALIDATION_ROWS = 1500


class Generator(Backbone):
    """It writes only tokens that occur in `titles`, which makes its output layer a fraction of the size."""

    def __init__(
        self, bert: Bert, tokenizer: Tokenizer, titles: Sequence[str] = (), limits: Sequence[int] = (28, 20)
    ) -> None:
        super().__init__(bert, tokenizer)
        self.head = unilm.TokenHead(bert)
        self._know(titles, limits)

    def fit(
        self, pairs: pd.DataFrame, held_out: pd.DataFrame, settings: GeneratorSettings, warm: bool
    ) -> Result:
        """Both frames have a product's `text` and a `title`."""
        self._know(sorted(set(pairs.title)), (settings.max_input_tokens, settings.max_title_tokens))
        checks = self._encode(held_out.iloc[:: 1 + len(held_out) // MOST_VALIDATION_ROWS])
        curve = train(
            self,
            self._encode(pairs),
            self._loss,
            _length,
            settings.training,
            label="training the generator",
            validate=(lambda: self._token_accuracy(checks)) if checks else None,
            groups=[
                {"params": [weights for weights in self.bert.parameters() if weights.requires_grad]},
                {"params": self.head.parameters(), "lr": HEAD_RATE * settings.training.learning_rate},
            ],
            warm=warm,
        )
        return Result.of(curve, "token_accuracy", len(pairs), len(checks))

    def suggest(self, items: pd.DataFrame, beams: int, min_score: float = 0.0) -> pd.DataFrame:
        """id, title, score: each item's titles, best first. The score is the title's probability."""
        input_limit, title_limit = self.options["limits"]

        def search(batch: list[list[int]]) -> list[list[beam.Hypothesis]]:
            scorer = self.log_probabilities
            return beam.search(
                self.bert, scorer, self.vocabulary, batch, beams, title_limit, min_score, self._leads
            )

        found = predict(
            self, self.sentences(list(items.text), input_limit), search, len, 64, "writing titles"
        )
        rows = [
            (product, title, round(score, 4))
            for product, hypotheses in zip(items.id, found, strict=True)
            for tokens, score in hypotheses
            if (title := self._spell(tokens))
        ]
        frame = pd.DataFrame(rows, columns=["id", "title", "score"])
        return frame.astype({"id": "str", "title": "str", "score": float}).drop_duplicates(["id", "title"])

    def log_probabilities(self, states: Tensor) -> Tensor:
        logits: Tensor = self.head(states, self.bert.words(self.vocabulary))
        return logits.log_softmax(-1)

    def _know(self, titles: Sequence[str], limits: Sequence[int]) -> None:
        self.options = {"titles": list(titles), "limits": list(limits)}
        self._spelling = dict(zip(map(tuple, self.tokenize(titles, limits[1])), titles, strict=True))
        vocabulary = [self.sep, *sorted({token for tokens in self._spelling for token in tokens})]
        # A known first phrase brings its tagline along, which saves most of the decoding.
        whole = [title for title in titles if "@" in title]
        leads = self.tokenize([f"{lead(title)} @" for title in whole], limits[1])
        self._leads = dict(zip(map(tuple, leads), whole, strict=True))
        self._spelling |= self._leads
        self.vocabulary: Tensor
        self.register_buffer("vocabulary", torch.tensor(vocabulary), persistent=False)

    def _spell(self, tokens: list[int]) -> str:
        # Tokens lose case and spacing, so a known title is written as it was given.
        return self._spelling.get(tuple(tokens)) or headline(self.tokenizer.decode(tokens).strip(" @#"))

    def _encode(self, pairs: pd.DataFrame) -> list[Encoded]:
        input_limit, title_limit = self.options["limits"]
        titles = ([*tokens, self.sep] for tokens in self.tokenize(list(pairs.title), title_limit))
        return list(zip(self.sentences(list(pairs.text), input_limit), titles, strict=True))

    def _loss(self, batch: list[Encoded]) -> Tensor:
        states, targets = unilm.read(self.bert, *zip(*batch, strict=True))
        columns = (targets.unsqueeze(1) == self.vocabulary).int().argmax(1)
        return functional.nll_loss(self.log_probabilities(states), columns)

    def _token_accuracy(self, rows: list[Encoded]) -> float:
        def shares_right(batch: list[Encoded]) -> list[float]:
            states, targets = unilm.read(self.bert, *zip(*batch, strict=True))
            right = (self.vocabulary[self.log_probabilities(states).argmax(1)] == targets).float()
            return [part.mean().item() for part in right.split([len(title) for _, title in batch])]

        return sum(predict(self, rows, shares_right, _length, label="validating")) / len(rows)


def _length(row: Encoded) -> int:
    return len(row[0]) + len(row[1])
