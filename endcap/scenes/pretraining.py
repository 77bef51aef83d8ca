"""ESTC's e-commerce pre-training: UniLM's objectives, consistency classification and sentence reordering."""

import itertools
import random
import re
from collections.abc import Sequence
from typing import NamedTuple

import pandas as pd
import torch
from torch import Tensor, nn
from torch.nn import functional

from endcap import text
from endcap.nn import unilm
from endcap.nn.backbone import Backbone
from endcap.nn.batching import pad, predict, shuffled_batches
from endcap.nn.training import Result, train
from endcap.scenes.settings import PretrainSettings

MASK_SHARE = 0.15
HEAD_RATE = 20
ANCHOR_WEIGHT = 20  # A few hundred steps would otherwise undo what a sentence embedder knows.
ANCHOR_EVERY = 4  # One title in so many is held near its first vector.
HELD_OUT_SHARE = 0.05
PIECE_BREAK = re.compile(r"(?<=[,.;!?])\s+|(?<=[，。；！？])")


class Sample(NamedTuple):
    title: list[int]
    attributes: list[list[int]]
    copy: list[list[int]]  # Consecutive pieces of the description.


def pretrain(backbone: Backbone, catalog: pd.DataFrame, settings: PretrainSettings) -> Result:
    """Train the backbone in place, on a sample chosen by hash so that it changes little between weeks."""
    chosen = catalog.iloc[catalog.id.map(text.fraction).argsort()[: settings.products]]
    samples = _samples(backbone, chosen, settings.max_tokens // 2)
    cut = int(HELD_OUT_SHARE * len(samples))
    held_out, rows = samples[:cut], samples[cut:]
    tasks = _Tasks(
        backbone, rows, settings.max_tokens, 1 + (settings.training.batch_size - 1) // ANCHOR_EVERY
    )
    curve = train(
        tasks,
        rows,
        tasks.next_loss,
        lambda sample: len(sample.title),
        settings.training,
        label="pre-training",
        heads=[tasks.words, tasks.same_product],
        head_rate=HEAD_RATE * settings.training.learning_rate,
    )
    # Where products share their attributes, there is nothing to tell apart.
    varied = list({repr(sample.attributes): sample for sample in held_out}.values())
    if varied:
        curve[-1]["validation"] = tasks.consistency_accuracy(varied)
    return Result.of(curve, "consistency", len(rows), len(varied))


def _samples(backbone: Backbone, catalog: pd.DataFrame, limit: int) -> list[Sample]:
    def pieces(texts: Sequence[str]) -> list[list[int]]:
        return [tokens for tokens in backbone.tokenize(texts, limit) if tokens]

    return [
        Sample(
            title,
            pieces([product.brand, *product.category.split(">")[-3:], *product.attributes[:3]]),
            pieces(PIECE_BREAK.split(" ".join([product.description, *product.features])[:400])[:4]),
        )
        for product, title in zip(
            catalog.itertuples(), backbone.sentences(list(catalog.title), limit), strict=True
        )
    ]


class _Tasks(nn.Module):
    def __init__(self, backbone: Backbone, samples: list[Sample], max_tokens: int, anchors: int) -> None:
        super().__init__()
        self.backbone, self.samples, self.limit = backbone, samples, max_tokens // 2
        self.words = unilm.TokenHead(backbone.bert)
        self.same_product = nn.Linear(backbone.bert.config.hidden_size, 1)
        # No other token is ever the answer, and scoring them all would cost as much as the backbone does.
        texts = ([backbone.sep, *each.title, *itertools.chain(*each.copy)] for each in samples)
        self.vocabulary: Tensor
        self.register_buffer("vocabulary", torch.tensor(sorted(set().union(*texts))))
        titles = [sample.title for sample in samples[::ANCHOR_EVERY]]
        vectors = predict(backbone, titles, lambda batch: list(backbone.unit_vectors(batch)), len)
        self.anchors = shuffled_batches(
            list(zip(titles, vectors, strict=True)), anchors, lambda row: len(row[0])
        )
        self.turns = itertools.cycle([self.masked, self.consistency, self.left_to_right, self.reordering])

    def next_loss(self, batch: list[Sample]) -> Tensor:
        titles, before = zip(*next(self.anchors), strict=True)
        drift = 1 - (self.backbone.unit_vectors(titles) * torch.stack(before)).sum(1).mean()
        return next(self.turns)(batch) + ANCHOR_WEIGHT * drift

    def masked(self, batch: list[Sample]) -> Tensor:
        tokens = pad([sample.title for sample in batch])
        hidden = (torch.rand(tokens.shape, device=tokens.device) < MASK_SHARE) & (tokens != 0)
        hidden[0, 1] = True  # Never none.
        inputs = tokens.masked_fill(hidden, self.backbone.mask)
        states, _ = self.backbone.bert(inputs, (tokens != 0).unsqueeze(1), only=hidden)
        return self._token_loss(states, tokens[hidden])

    def left_to_right(self, batch: list[Sample]) -> Tensor:
        starts, rests = [sample.title[:1] for sample in batch], [sample.title[1:] for sample in batch]
        return self._token_loss(*unilm.read(self.backbone.bert, starts, rests))

    def reordering(self, batch: list[Sample]) -> Tensor:
        cls, sep = self.backbone.cls, self.backbone.sep
        shuffled, originals = [], []
        for sample in batch:
            pieces = [piece[: self.limit // 2] for piece in sample.copy[:3]] or [sample.title[1:-1]]
            shuffled.append([cls, *_shuffled(pieces), sep])
            originals.append([*itertools.chain(*pieces), sep])
        return self._token_loss(*unilm.read(self.backbone.bert, shuffled, originals))

    def consistency(self, batch: list[Sample]) -> Tensor:
        pairs = [(sample, random.choice([sample, random.choice(self.samples)])) for sample in batch]
        logits = self._consistency_logits(pairs)
        labels = logits.new_tensor([sample.attributes == other.attributes for sample, other in pairs])
        return functional.binary_cross_entropy_with_logits(logits, labels)

    def consistency_accuracy(self, samples: list[Sample]) -> float:
        pairs = [*zip(samples, samples, strict=True), *itertools.pairwise(samples)]
        logits = predict(self, pairs, lambda batch: self._consistency_logits(batch).tolist(), len)
        return sum((logit > 0) == (a is b) for logit, (a, b) in zip(logits, pairs, strict=True)) / len(pairs)

    def _consistency_logits(self, pairs: list[tuple[Sample, Sample]]) -> Tensor:
        rows = [(a.title, [*_shuffled(b.attributes)[: self.limit], self.backbone.sep]) for a, b in pairs]
        segments = pad([[0] * len(title) + [1] * len(rest) for title, rest in rows])
        pooled = self.backbone.bert.pooled(pad([title + rest for title, rest in rows]), segments)
        logits: Tensor = self.same_product(pooled)
        return logits[:, 0].float()

    def _token_loss(self, states: Tensor, targets: Tensor) -> Tensor:
        logits = self.words(states, self.backbone.bert.words(self.vocabulary))
        return functional.cross_entropy(logits, torch.searchsorted(self.vocabulary, targets))


def _shuffled(pieces: list[list[int]]) -> list[int]:
    return list(itertools.chain(*random.sample(pieces, len(pieces))))
