"""A linear layer that learns in floats and, where the runtime says so, answers in 8-bit integers.

Each token has its own scale, so an answer doesn't depend on the rest of the batch.
"""

from typing import NamedTuple, Self
from weakref import WeakKeyDictionary

import torch
from torch import Tensor, nn

from endcap.nn import runtime

MOST_INPUT, INPUT_ZERO = 127, 128
MOST_WEIGHT = 64  # AVX2 adds two products in 16 bits, which larger weights would overflow.
WHOLE = 2**23  # A float this large has no fraction, so its lowest byte is the rounded number.
TINY = 1e-12


class _Packed(NamedTuple):
    weights: Tensor
    scales: Tensor
    zeros: Tensor
    version: int


# Apart from the layers, since oneDNN's tensors can't be copied.
_packed: WeakKeyDictionary[Linear, _Packed] = WeakKeyDictionary()


class Linear(nn.Linear):
    def forward(self, input: Tensor) -> Tensor:
        is_frozen = self.training and not (self.weight.requires_grad or input.requires_grad)
        if not runtime.active.int8 or (torch.is_grad_enabled() and not is_frozen):
            return super().forward(input)
        weights, weight_scales, zeros, _ = self._pack()
        scales = torch.maximum(input.amax(-1, True), -input.amin(-1, True)).clamp_(TINY) / MOST_INPUT
        rounded = input.mul(1 / scales).add_(WHOLE + INPUT_ZERO).view(torch.int32).to(torch.uint8)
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
        return torch.addcmul(self.bias, sums, scales, out=sums)

    def train(self, mode: bool = True) -> Self:
        if mode and self.weight.requires_grad:  # A fused optimizer doesn't raise a weight's version.
            _packed.pop(self, None)
        return super().train(mode)

    def _pack(self) -> _Packed:
        version = self.weight._version
        if self not in _packed or _packed[self].version != version:
            scales = self.weight.abs().amax(1).clamp_(TINY) / MOST_WEIGHT
            rounded = (self.weight / scales.unsqueeze(1)).round_().to(torch.int8)
            weights = torch.ops.onednn.qlinear_prepack(rounded, None)
            _packed[self] = _Packed(weights, scales, torch.zeros(len(scales), dtype=torch.long), version)
        return _packed[self]
