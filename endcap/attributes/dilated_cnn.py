"""The dilated CNN: it reads a product's characters and points at the part number's first and last."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from endcap import text
from endcap.attributes.network import Guess, Marked, Network
from endcap.nn.batching import pad

BITS = 8
FILTERS = {1: 75, 3: 75, 5: 50, 7: 50}  # By width.
LONGEST = 48
NONE = 255  # The code after each text; pointing at it means that there is no part number.


class DilatedCnn(Network):
    field = "mpn"

    def __init__(self, channels: int, blocks: int) -> None:
        super().__init__()
        self.config = {"channels": channels, "blocks": blocks}
        self.widths = nn.ModuleList(
            nn.Conv1d(BITS, filters, width, padding="same") for width, filters in FILTERS.items()
        )
        self.narrow = nn.Conv1d(sum(FILTERS.values()), channels, 1)
        self.blocks = nn.ModuleList(
            nn.Sequential(
                nn.Conv1d(channels, channels, 3, dilation=2**depth, padding=2**depth, bias=False),
                nn.BatchNorm1d(channels),
                nn.ReLU(),
            )
            for depth in range(blocks)
        )
        self.heads = nn.Conv1d(channels, 2, 1)

    def forward(self, batch: list[str]) -> Tensor:
        """Log probabilities of starts and of ends, [batch, 2, characters + 1]."""
        codes = pad([[*content.encode("latin-1", "replace"), NONE] for content in batch], -1).unsqueeze(1)
        real = codes >= 0
        bits = (codes >> torch.arange(BITS, device=codes.device).unsqueeze(1)) & 1
        signs = (2.0 * bits - 1) * real
        states = self.narrow(torch.cat([width(signs) for width in self.widths], 1).relu())
        for block in self.blocks:
            states = states + block(states * real)
        scores: Tensor = self.heads(states).float()
        return scores.masked_fill(~real, -torch.inf).log_softmax(2)

    def losses(self, batch: list[Marked]) -> Tensor:
        places = (row.places[0] if row.places else (len(row.text), len(row.text) + 1) for row in batch)
        targets = pad([[start, end - 1] for start, end in places])
        return functional.nll_loss(self([row.text for row in batch]).mT, targets, reduction="none").sum(1)

    def read(self, batch: list[str]) -> list[Guess]:
        return list(map(_best_run, batch, self(batch).exp().cpu(), strict=True))


def _best_run(content: str, probabilities: Tensor) -> Guess:
    starts, ends = probabilities[:, : len(content)]
    no_start, no_end = probabilities[:, len(content)].tolist()
    if not content:
        return Guess("", 0.0, 0.0)
    runs = starts.unsqueeze(1) * functional.pad(ends, (0, LONGEST - 1)).unfold(0, LONGEST, 1)
    start, extra = divmod(int(runs.argmax()), LONGEST)
    value, best = content[start : start + extra + 1].strip(), float(runs.max())
    answers = best > no_start * no_end and text.key(value)
    return Guess(value if answers else "", best / max(float(runs.sum()), 1e-9), 1 - (no_start + no_end) / 2)
