"""BERT with any attention mask and a key/value cache, which is what makes it a UniLM."""

import math
from dataclasses import dataclass, replace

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
        self, states: Tensor, mask: Tensor, past: KeysValues | None, only: Tensor | None
    ) -> tuple[Tensor, KeysValues]:
        queries, keys, values = self.qkv(states).unflatten(-1, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)
        if past:
            keys, values = torch.cat([past[0], keys], 2), torch.cat([past[1], values], 2)
        # On texts this short, PyTorch's fused attention trains a third slower.
        scores = queries @ keys.transpose(2, 3) * queries.shape[3] ** -0.5
        attended = (scores.masked_fill(~mask.unsqueeze(1), -torch.inf).softmax(3) @ values).transpose(1, 2)
        if only is not None:
            states, attended = states[only], attended[only]
        states = self.mix_norm(states + self.dropout(self.mix(attended.flatten(-2))))
        states = self.out_norm(states + self.dropout(self.shrink(functional.gelu(self.expand(states)))))
        return states, (keys, values)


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
        cache = []
        for index, layer in enumerate(self.layers):
            is_last = index + 1 == len(self.layers)
            working = only if is_last or (depth is not None and index >= depth) else None
            new, keys_values = layer(states, mask, past[index] if past else None, working)
            states = new if is_last or working is None else states.index_put((working,), new)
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
