"""The pairs of vectors whose dot product reaches a threshold, found in one sweep over half the matrix."""

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from endcap.scenes.sketches import sketch
from endcap.settings import Runtime

TILE = 1024  # Its products stay in the processor's cache.
GPU_TILE = 16_384
PAIRS_PER_ROW, FEWEST_PAIRS = 16, 100_000  # How many are held.
TRIAL_ROWS = 3000
RUN = 128  # Cells that share a maximum.
PYTORCH_ROWS = 50_000  # For fewer, it takes longer to load than it saves.
BFLOAT16_ERROR = 0.013  # Of a product of unit vectors: both factors and the result are rounded to 8 bits.
FLOAT32_ERROR = 1e-5

Rows = NDArray[np.intp]
Screen = Callable[[slice, slice, float], tuple[Rows, Rows]]  # The cells of a tile that may reach a floor.


class Pairs(NamedTuple):
    left: Rows
    right: Rows  # Always the later row.
    similarity: NDArray[np.float32]

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    def take(self, which: NDArray[Any]) -> Self:
        return type(self)(*(column[which] for column in self))

    def above(self, floor: float) -> Self:
        return self.take(self.similarity >= floor)


def close_pairs(vectors: NDArray[np.float32], rows: Rows, floor: float, device: str) -> tuple[Pairs, bool]:
    """Among `rows`, and whether that is all of them. If there are too many, only the closest are kept."""
    most, wanted = max(FEWEST_PAIRS, PAIRS_PER_ROW * len(rows)), floor
    if len(rows) < PYTORCH_ROWS:
        screen, tile = _in_numpy(vectors, rows)
    else:
        trial = vectors[np.random.default_rng(0).permutation(rows)[:TRIAL_ROWS]]
        floor = max(floor, _reached_by(2 * most / (1 + len(rows) ** 2), trial))
        screen, tile = _in_pytorch(vectors, rows, trial, floor, device)
    found, count, complete = [Pairs(rows[:0], rows[:0], np.zeros(0, np.float32))], 0, floor == wanted
    for top in range(0, len(rows), tile):
        for side in range(top, len(rows), tile):
            down, across = screen(slice(top, top + tile), slice(side, side + tile), floor)
            left, right = rows[top + down], rows[side + across]
            left, right = left[left < right], right[left < right]
            found.append(Pairs(left, right, similarities(vectors, left, right)).above(floor))
            count += len(found[-1].left)
            if count > 2 * most:
                pairs = Pairs.joined(found)
                found, count = [pairs.take(pairs.similarity.argpartition(-most)[-most:])], most
                floor, complete = float(found[0].similarity.min()), False
    return Pairs.joined(found), complete


def similarities(vectors: NDArray[np.float32], left: Rows, right: Rows) -> NDArray[np.float32]:
    found = np.empty(len(left), np.float32)
    for start in range(0, len(left), TILE // 4):
        part = slice(start, start + TILE // 4)
        found[part] = np.vecdot(vectors[left[part]], vectors[right[part]])
    return found


def _reached_by(share: float, trial: NDArray[np.float32]) -> float:
    """A similarity that about this share of the pairs reach, and at least one."""
    products = (trial @ trial.T)[np.triu_indices(len(trial), 1)]
    return (
        float(np.quantile(products, 1 - share)) - FLOAT32_ERROR if share < 1 and products.size else -math.inf
    )


def _in_numpy(vectors: NDArray[np.float32], rows: Rows) -> tuple[Screen, int]:
    chosen = vectors if len(rows) == len(vectors) else vectors[rows]

    def screen(down: slice, across: slice, floor: float) -> tuple[Rows, Rows]:
        products = chosen[down] @ chosen[across].T
        cells = np.flatnonzero(products >= floor - FLOAT32_ERROR)
        return cells // products.shape[1], cells % products.shape[1]

    return screen, TILE


def _in_pytorch(
    vectors: NDArray[np.float32], rows: Rows, trial: NDArray[np.float32], floor: float, device: str
) -> tuple[Screen, int]:
    """On a GPU or on sketches, and in bfloat16 if it can. The result is the same: this only screens."""
    import torch

    from endcap.nn import runtime

    hardware = runtime.hardware(Runtime.model_validate({"device": device}))
    kind, error = (torch.bfloat16, BFLOAT16_ERROR) if hardware.bfloat16 else (torch.float32, FLOAT32_ERROR)
    screened = vectors if hardware.device == "cuda" else sketch(vectors, trial, floor - error)
    chosen = torch.from_numpy(screened).to(hardware.device, kind)[torch.from_numpy(rows)]

    def screen(down: slice, across: slice, floor: float) -> tuple[Rows, Rows]:
        products = chosen[down] @ chosen[across].T
        # Most runs have no such cell, and a maximum is the cheapest way to see that.
        runs = products.view(-1, math.gcd(RUN, products.numel()))
        (hit,) = torch.where(runs.amax(1).float() >= floor - error)
        which, places = torch.where(runs[hit].float() >= floor - error)
        cells = (hit[which] * runs.shape[1] + places).cpu().numpy()
        return cells // products.shape[1], cells % products.shape[1]

    return screen, GPU_TILE if hardware.device == "cuda" else 2 * TILE
