"""A linear layer that learns in floats and, where the runtime says so, answers in 8-bit integers.

Each token has its own scale, so an answer doesn't depend on the rest of the batch.
"""

from typing import NamedTuple, Self
from weakref import WeakKeyDictionary

import torch
from torch import Tensor, nn
from torch.nn import functional

from endcap.nn import runtime

MOST_INPUT, INPUT_ZERO = 127, 128
MOST_WEIGHT = 64  # AVX2 adds two products in 16 bits, which larger weights would overflow.
WHOLE = 2**23  # A float this large has no fraction, so its lowest byte is the rounded number.
TINY = 1e-12
ALL = slice(None)


class _Packed(NamedTuple):
    weights: Tensor
    scales: Tensor
    zeros: Tensor
    version: int


# Apart from the layers, since oneDNN's tensors can't be copied.
_packed: WeakKeyDictionary[Linear, dict[slice, _Packed]] = WeakKeyDictionary()


class Linear(nn.Linear):
    def forward(self, input: Tensor, outputs: slice = ALL) -> Tensor:
        is_frozen = self.training and not (self.weight.requires_grad or input.requires_grad)
        if not runtime.active.int8 or (torch.is_grad_enabled() and not is_frozen):
            if outputs == ALL:  # A slice would copy the gradient.
                return super().forward(input)
            return functional.linear(input, self.weight[outputs], self.bias[outputs])
        weights, weight_scales, zeros, _ = self._pack(outputs)
        scales = torch.maximum(input.amax(-1, True), -input.amin(-1, True)).clamp_(TINY) / MOST_INPUT
        shift = input.new_full(input.shape[-1:], WHOLE + INPUT_ZERO)  # A single number is slower.
        rounded = torch.addcmul(shift, input, 1 / scales).view(torch.int32).to(torch.uint8)
        sums = torch.ops.onednn.qlinear_pointwise(
            rounded,
            1.0,
            INPUT_ZERO,
            weights,
            weight_scales,
            zeros,
            None,
            1.0,
            0,
            torch.float32,
            "none",
            [],
            "",
        )
        return torch.addcmul(self.bias[outputs], sums, scales, out=sums)

    def train(self, mode: bool = True) -> Self:
        if mode and self.weight.requires_grad:  # A fused optimizer doesn't raise a weight's version.
            _packed.pop(self, None)
        return super().train(mode)

    def _pack(self, outputs: slice) -> _Packed:
        version, parts = self.weight._version, _packed.setdefault(self, {})
        if outputs not in parts or parts[outputs].version != version:
            weight = self.weight[outputs]
            scales = weight.abs().amax(1).clamp_(TINY) / MOST_WEIGHT
            rounded = (weight / scales.unsqueeze(1)).round_().to(torch.int8)
            weights = torch.ops.onednn.qlinear_prepack(rounded, None)
            parts[outputs] = _Packed(weights, scales, torch.zeros(len(scales), dtype=torch.long), version)
        return parts[outputs]
