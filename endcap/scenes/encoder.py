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


def fit(encoder: Backbone, titles: Sequence[str], settings: EncoderSettings, warm: bool = False) -> Result:
    distinct = sorted(set(titles), key=text.fraction)
    held_out = [title for title in distinct[:MOST_HELD_OUT] if text.fraction(title) < HELD_OUT_SHARE]
    rows = distinct[len(held_out) :]

    def loss(batch: list[list[int]]) -> Tensor:
        first, second = encoder.unit_vectors(batch + batch).chunk(2)
        similarities = (first @ second.T).float() / settings.temperature
        return functional.cross_entropy(similarities, torch.arange(len(batch), device=first.device))

    encoder.bert.set_dropout(settings.dropout)
    curve = train(
        encoder,
        encoder.sentences(rows, MAX_TOKENS),
        loss,
        len,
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
