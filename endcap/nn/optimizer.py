"""AdamW with clipped gradients. PyTorch's optimizer classes would load its compiler, which takes seconds."""

from collections.abc import Mapping
from typing import Any

import torch
from torch import Tensor, nn
from torch.optim.adamw import adamw

MOST_GRADIENT_NORM = 1.0
SETTINGS: dict[str, Any] = {"beta1": 0.9, "beta2": 0.999, "eps": 1e-8, "weight_decay": 0.01}


class AdamW:
    def __init__(self, rates: Mapping[Tensor, float]) -> None:
        self._rates = rates
        self._state = {w: (torch.zeros_like(w), torch.zeros_like(w), w.new_zeros(())) for w in rates}

    @torch.no_grad()
    def step(self, share: float) -> None:
        """Update at this share of each learning rate, and clear the gradients."""
        gradients = {w: w.grad for w in self._rates if w.grad is not None}
        excess = (nn.utils.get_total_norm(gradients.values(), foreach=True) / MOST_GRADIENT_NORM).clamp(min=1)
        for rate in {self._rates[w] for w in gradients}:
            group = [w for w in gradients if self._rates[w] == rate]
            means, squares, steps = map(list, zip(*(self._state[w] for w in group), strict=True))
            adamw(
                group,
                [gradients[w] for w in group],
                means,
                squares,
                [],
                steps,
                fused=True,
                grad_scale=excess,
                amsgrad=False,
                maximize=False,
                lr=share * rate,
                **SETTINGS,
            )
        for w in gradients:
            w.grad = None
