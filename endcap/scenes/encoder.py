"""ESTC's title encoder: unsupervised SimCSE, where two passes with dropout make a positive pair."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from endcap import text
from endcap.nn.backbone import Backbone
from endcap.nn.training import Result, train
from endcap.scenes.settings import EncoderSettings

MAX_TOKENS = 32
HELD_OUT_SHARE = 0.1
MOST_HELD_OUT = 1000
MOST_TITLES = 20_000
ANCHOR_WEIGHT = 1  # On a sentence embedder, all that SimCSE alone learns is to push paraphrases apart.

Row = tuple[list[int], Tensor]  # A title's tokens, and its vector before training.


def fit(encoder: Backbone, titles: Sequence[str], settings: EncoderSettings, warm: bool = False) -> Result:
    distinct = sorted(set(titles), key=text.fraction)
    held_out = [title for title in distinct[:MOST_HELD_OUT] if text.fraction(title) < HELD_OUT_SHARE]
    rows = distinct[len(held_out) : MOST_TITLES]

    def loss(batch: list[Row]) -> Tensor:
        first, second = encoder.unit_vectors([tokens for tokens, _ in batch] * 2).chunk(2)
        similarities = (first @ second.T).float() / settings.temperature
        before = torch.stack([vector for _, vector in batch]).to(first.device)
        drift = 1 - (first * before).sum(1).mean()
        itself = torch.arange(len(batch), device=first.device)
        return functional.cross_entropy(similarities, itself) + ANCHOR_WEIGHT * drift

    vectors = torch.from_numpy(encoder.embed(rows, MAX_TOKENS))
    encoder.bert.set_dropout(settings.dropout)
    curve = train(
        encoder,
        list(zip(encoder.sentences(rows, MAX_TOKENS), vectors, strict=True)),
        loss,
        lambda row: len(row[0]),
        settings.training,
        label="training the title encoder",
        validate=(lambda: retrieval(encoder, held_out)) if held_out else None,
        validations=1,
        warm=warm,
    )
    return Result.of(curve, "retrieval", len(rows), len(held_out))


def retrieval(encoder: Backbone, titles: list[str]) -> float:
    """The share of titles that are nearest to their own copy with the first word moved to the end."""
    words = [text.words(title) for title in titles]
    copies = encoder.embed([" ".join([*found[1:], *found[:1]]) for found in words])
    return float(((copies @ encoder.embed(titles).T).argmax(1) == np.arange(len(titles))).mean())
