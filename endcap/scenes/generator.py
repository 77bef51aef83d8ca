"""ESTC's title generator: a UniLM that reads a product and writes a scene title."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from statistics import fmean

import pandas as pd
import torch
from tokenizers import Tokenizer
from torch import Tensor

from endcap.nn import beam, unilm
from endcap.nn.backbone import Backbone
from endcap.nn.batching import predict
from endcap.nn.bert import Bert
from endcap.nn.training import WARM_START_DEPTH, Result, train
from endcap.scenes.consensus import Consensus, Found
from endcap.scenes.settings import GeneratorSettings
from endcap.scenes.titles import headline, lead

Encoded = tuple[list[int], list[int]]  # A product's tokens, and its title's.
HEAD_RATE = 3
BAG_WEIGHT = 0.3
TAGLINE_EVERY = 4
MOST_VALIDATION_ROWS = 500
VALIDATIONS, PATIENCE = 10, 3


class Generator(Backbone):
    """It writes only tokens that occur in `titles`, which makes its output layer a fraction of the size."""

    def __init__(
        self,
        bert: Bert,
        tokenizer: Tokenizer,
        titles: Sequence[str] = (),
        limits: Sequence[int] = (28, 20),
        depth: int | None = None,  # Layers that a product's text goes through.
    ) -> None:
        super().__init__(bert, tokenizer)
        self.head, self.bag = unilm.TokenHead(bert), unilm.TokenHead(bert)
        self._know(titles, limits, depth)

    def fit(
        self, pairs: pd.DataFrame, held_out: pd.DataFrame, settings: GeneratorSettings, warm: bool
    ) -> Result:
        """Both frames have a product's `text` and a `title`."""
        depth = math.ceil(settings.input_depth * len(self.bert.layers))
        self._know(sorted(set(pairs.title)), (settings.max_input_tokens, settings.max_title_tokens), depth)
        checks = self._encode(held_out.iloc[:: 1 + len(held_out) // MOST_VALIDATION_ROWS])
        if warm:
            self.bert.learn_only_top(WARM_START_DEPTH)
        curve = train(
            self,
            self._mostly_leads(self._encode(pairs)),
            self._loss,
            _length,
            settings.training,
            label="training the generator",
            validate=(lambda: self._token_probability(checks)) if checks else None,
            validations=VALIDATIONS,
            patience=PATIENCE,
            heads=[self.head, self.bag],
            head_rate=HEAD_RATE * settings.training.learning_rate,
            warm=warm,
            averaged=True,
        )
        return Result.of(curve, "token_probability", len(pairs), len(checks))

    def write(self, items: pd.DataFrame, beams: int, min_score: float = 0.0) -> pd.DataFrame:
        """id, title, score: each item's titles, with their probabilities."""
        return self._titles(items, lambda batch: self._search(batch, beams, min_score)[0])

    def suggest(self, items: pd.DataFrame, beams: int) -> pd.DataFrame:
        """The same, ranked and scored by the share of their words that can be expected to be right."""
        consensus = Consensus(
            self.tokenize(self.options["titles"], self.options["limits"][1]), self.vocabulary
        )

        def best(batch: list[list[int]]) -> Found:
            found, states = self._search(batch, beams, 0.0)
            return consensus.ranked(found, self._log_shares(states).exp())

        return self._titles(items, best)

    def log_probabilities(self, states: Tensor) -> Tensor:
        logits: Tensor = self.head(states, self.bert.words(self.vocabulary))
        return logits.log_softmax(-1)

    def _log_shares(self, states: Tensor) -> Tensor:
        """Each token's share of the whole title, from the product alone."""
        logits: Tensor = self.bag(states, self.bert.words(self.vocabulary))
        return logits.log_softmax(-1)

    def _search(self, batch: list[list[int]], beams: int, min_score: float) -> tuple[Found, Tensor]:
        limit, depth = self.options["limits"][1], self.options["depth"]
        found, states = beam.search(
            self.bert,
            self.log_probabilities,
            self.vocabulary,
            batch,
            beams,
            limit,
            min_score,
            self._leads,
            depth,
        )
        return [[(self._leads.get(tuple(tokens), tokens), p) for tokens, p in row] for row in found], states

    def _titles(self, items: pd.DataFrame, find: Callable[[list[list[int]]], Found]) -> pd.DataFrame:
        places, texts = pd.factorize(items.text)  # Variants read alike.
        products = self.sentences(list(texts), self.options["limits"][0])
        found = predict(self, products, find, len, 128, "writing titles")
        rows = [
            (product, title, round(score, 4))
            for product, place in zip(items.id, places, strict=True)
            for tokens, score in found[place]
            if (title := self._spell(tokens))
        ]
        frame = pd.DataFrame(rows, columns=["id", "title", "score"])
        return frame.astype({"id": "str", "title": "str", "score": float}).drop_duplicates(["id", "title"])

    def _know(self, titles: Sequence[str], limits: Sequence[int], depth: int | None) -> None:
        self.options = {"titles": list(titles), "limits": list(limits), "depth": depth}
        self._spelling = dict(zip(map(tuple, self.tokenize(titles, limits[1])), titles, strict=True))
        vocabulary = [self.sep, *sorted({token for tokens in self._spelling for token in tokens})]
        # A known first phrase brings its tagline along, which saves most of the decoding.
        whole = [title for title in titles if "@" in title]
        leads = self.tokenize([f"{lead(title)} @" for title in whole], limits[1])
        self._leads = dict(zip(map(tuple, leads), self.tokenize(whole, limits[1]), strict=True))
        self.vocabulary: Tensor
        self.register_buffer("vocabulary", torch.tensor(vocabulary), persistent=False)

    def _spell(self, tokens: list[int]) -> str:
        # Tokens lose case and spacing, so a known title is written as it was given.
        return self._spelling.get(tuple(tokens)) or headline(self.tokenizer.decode(tokens).strip(" @#"))

    def _encode(self, pairs: pd.DataFrame) -> list[Encoded]:
        input_limit, title_limit = self.options["limits"]
        titles = ([*tokens, self.sep] for tokens in self.tokenize(list(pairs.title), title_limit))
        return list(zip(self.sentences(list(pairs.text), input_limit), titles, strict=True))

    def _mostly_leads(self, rows: list[Encoded]) -> list[Encoded]:
        """A tagline is half of a title's tokens and says nothing of the product, so few pairs keep it."""
        leads, turns = (
            {(*whole, self.sep): start for start, whole in self._leads.items()},
            Counter[unilm.Tokens](),
        )
        shortened = []
        for product, tokens in rows:
            title = tuple(tokens)
            shortened.append(
                (product, list(leads.get(title, title) if turns[title] % TAGLINE_EVERY else title))
            )
            turns[title] += 1
        return shortened

    def _surprises(self, batch: list[Encoded]) -> tuple[Tensor, Tensor]:
        """Minus each title token's log-probability, in its place and anywhere. 0 if it can't be written."""
        products, titles = zip(*batch, strict=True)
        states, targets = unilm.read(self.bert, products, titles, self.options["depth"])
        wanted = targets.unsqueeze(1) == self.vocabulary
        lengths = targets.new_tensor(list(map(len, titles)))
        shares = self._log_shares(states[lengths.cumsum(0) - lengths]).repeat_interleave(lengths, 0)
        return -(self.log_probabilities(states) * wanted).sum(1), -(shares * wanted).sum(1)

    def _loss(self, batch: list[Encoded]) -> Tensor:
        in_place, anywhere = self._surprises(batch)
        return (in_place + BAG_WEIGHT * anywhere).mean()

    def _token_probability(self, rows: list[Encoded]) -> float:
        """The geometric mean. Unlike accuracy, it falls as soon as the model starts to learn by heart."""

        def means(batch: list[Encoded]) -> list[float]:
            titles = self._surprises(batch)[0].split([len(title) for _, title in batch])
            return [surprises.mean().item() for surprises in titles]

        return math.exp(-fmean(predict(self, rows, means, _length, label="validating")))


def _length(row: Encoded) -> int:
    return len(row[0]) + len(row[1])
