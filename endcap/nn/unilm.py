"""UniLM: one transformer that reads a prefix in both directions and writes on from it, left to right."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from endcap.nn.batching import pad
from endcap.nn.bert import Bert

Tokens = Sequence[int]


def read(
    bert: Bert, prefixes: Sequence[Tokens], continuations: Sequence[Tokens], depth: int | None = None
) -> tuple[Tensor, Tensor]:
    """States that predict each token of the continuations, [tokens, size], and those tokens.

    The prefix's last token predicts the first of the continuation. A prefix of one token makes this
    UniLM's left-to-right objective. Its other tokens go through `depth` layers, or all.
    """
    tokens = pad([[*prefix, *rest] for prefix, rest in zip(prefixes, continuations, strict=True)])
    inputs, targets = tokens[:, :-1], tokens[:, 1:]
    position = torch.arange(inputs.shape[1], device=tokens.device)
    prefix_length = torch.tensor([len(prefix) for prefix in prefixes], device=tokens.device).unsqueeze(1)
    in_prefix = position < prefix_length
    mask = in_prefix.unsqueeze(1) | (position <= position.unsqueeze(1))
    predicts = (position >= prefix_length - 1) & (targets != 0)
    states, _ = bert(inputs, mask, segments=(~in_prefix).long(), only=predicts, depth=depth)
    return states, targets[predicts]


class TokenHead(nn.Module):
    """Scores tokens by their embeddings, as BERT's masked-word head does."""

    def __init__(self, bert: Bert) -> None:
        super().__init__()
        size = bert.config.hidden_size
        self.transform = nn.Sequential(nn.Linear(size, 2 * size), nn.GELU(), nn.Linear(2 * size, size))
        self.norm = nn.LayerNorm(size)

    def forward(self, states: Tensor, embeddings: Tensor) -> Tensor:
        queries = self.norm(states + self.transform(states))
        return functional.linear(queries, embeddings).float()
