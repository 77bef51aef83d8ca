"""BERT with any attention mask and a key/value cache, which is what makes it a UniLM."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import torch
from torch import Tensor, nn
from torch.nn import functional

from endcap.nn import int8

KeysValues = tuple[Tensor, Tensor]  # Each [batch, heads, tokens, head size].


@dataclass(frozen=True)
class BertConfig:
    vocab_size: int
    hidden_size: int
    num_hidden_layers: int
    num_attention_heads: int
    intermediate_size: int
    max_position_embeddings: int = 512
    layer_norm_eps: float = 1e-12


class Few(NamedTuple):
    """Some tokens of a batch, moved to the front of their rows so that they alone attend."""

    tokens: Tensor  # [batch, tokens]: true for them.
    places: Tensor  # [batch, the most in a row]: true where they went.
    blinds: Tensor

    @classmethod
    def of(cls, tokens: Tensor, blinds: Tensor) -> Self:
        order = (~tokens).argsort(dim=1, stable=True)[:, : int(tokens.sum(1).max())]
        blinds = blinds.expand(-1, tokens.shape[1], -1).take_along_dim(order.unsqueeze(2), 1)
        return cls(tokens, tokens.gather(1, order), blinds)


class Layer(nn.Module):
    def __init__(self, config: BertConfig) -> None:
        super().__init__()
        size = config.hidden_size
        self.heads = config.num_attention_heads
        self.qkv = int8.Linear(size, 3 * size)
        self.mix = int8.Linear(size, size)
        self.mix_norm = nn.LayerNorm(size, config.layer_norm_eps)
        self.expand = int8.Linear(size, config.intermediate_size)
        self.shrink = int8.Linear(config.intermediate_size, size)
        self.out_norm = nn.LayerNorm(size, config.layer_norm_eps)
        self.dropout = nn.Dropout(0.0)

    def forward(
        self, states: Tensor, blinds: Tensor, past: KeysValues | None, few: Few | None
    ) -> tuple[Tensor, KeysValues]:
        """`blinds` is added to the attention scores. With `few`, the other tokens are only looked at."""
        size = states.shape[2]
        if few:
            keys, values = self._by_head(self.qkv(states, slice(size, None)), 2)
            states, blinds = states[few.tokens], few.blinds
            asked = self.qkv(states, slice(size))
            (queries,) = self._by_head(
                asked.new_zeros(*few.places.shape, size).index_put((few.places,), asked), 1
            )
        else:
            queries, keys, values = self._by_head(self.qkv(states), 3)
        if past:
            keys, values = torch.cat([past[0], keys], 2), torch.cat([past[1], values], 2)
        # On texts this short, PyTorch's fused attention trains a third slower.
        scores = blinds.unsqueeze(1).add(queries @ keys.transpose(2, 3), alpha=queries.shape[3] ** -0.5)
        attended = (scores.softmax(3) @ values).transpose(1, 2)
        if few:
            attended = attended[few.places]
        states = self.mix_norm(states + self.dropout(self.mix(attended.flatten(-2))))
        states = self.out_norm(states + self.dropout(self.shrink(functional.gelu(self.expand(states)))))
        return states, (keys, values)

    def _by_head(self, joined: Tensor, parts: int) -> Tensor:
        return torch.unflatten(joined, -1, (parts, self.heads, -1)).permute(2, 0, 3, 1, 4)


class Bert(nn.Module):
    def __init__(self, config: BertConfig) -> None:
        super().__init__()
        self.config = config
        self.words = nn.Embedding(config.vocab_size, config.hidden_size)
        self.positions = nn.Embedding(config.max_position_embeddings, config.hidden_size)
        self.segments = nn.Embedding(2, config.hidden_size)
        self.norm = nn.LayerNorm(config.hidden_size, config.layer_norm_eps)
        self.layers = nn.ModuleList(Layer(config) for _ in range(config.num_hidden_layers))
        # Half of the weights, and few of its rows would be touched by a shop's text.
        self.words.requires_grad_(False)

    def forward(
        self,
        tokens: Tensor,  # [batch, tokens]
        mask: Tensor,  # [batch, tokens or 1, past + tokens]: true where a token may look
        *,
        segments: Tensor | None = None,
        positions: Tensor | None = None,
        extra: Tensor | None = None,  # Added to the embeddings, for features that aren't words.
        past: list[KeysValues] | None = None,
        only: Tensor | None = None,  # [batch, tokens]: true where a state is wanted. They come as a list.
        depth: int | None = None,  # The other tokens' states stay as they are after so many layers.
    ) -> tuple[Tensor, list[KeysValues]]:
        if positions is None:
            positions = torch.arange(tokens.shape[1], device=tokens.device)
        states = self.words(tokens) + self.positions(positions)
        states = states + (self.segments.weight[0] if segments is None else self.segments(segments))
        states = self.norm(states if extra is None else states + extra)
        blinds = torch.where(mask, 0.0, -torch.inf)
        few, cache = None if only is None else Few.of(only, blinds), []
        for index, layer in enumerate(self.layers):
            is_last = index + 1 == len(self.layers)
            working = few if is_last or (depth is not None and index >= depth) else None
            new, keys_values = layer(states, blinds, past[index] if past else None, working)
            states = new if is_last or working is None else states.index_put((working.tokens,), new)
            cache.append(keys_values)
        return states, cache

    def pooled(self, tokens: Tensor, segments: Tensor | None = None) -> Tensor:
        """The mean of the last layer over tokens that aren't padding (token 0)."""
        real = tokens != 0
        states: Tensor = self(tokens, real.unsqueeze(1), segments=segments)[0]
        return (states * real.unsqueeze(2)).sum(1) / real.sum(1, keepdim=True)

    def learn_only_top(self, share: float) -> None:
        self.requires_grad_(False)
        self.layers[-math.ceil(share * len(self.layers)) :].requires_grad_(True)

    def keep_lower_half(self) -> None:
        self.layers = self.layers[: math.ceil(len(self.layers) / 2)]
        self.config = replace(self.config, num_hidden_layers=len(self.layers))

    def set_dropout(self, rate: float) -> None:
        for module in self.modules():
            if isinstance(module, nn.Dropout):
                module.p = rate
