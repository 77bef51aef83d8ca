"""Shorter vectors whose dot products are never less than the whole ones', and seldom much more.

A sketch has a vector's principal coordinates and then the length of the rest, since two rests can add at
most the product of their lengths.
"""

import numpy as np
from numpy.typing import NDArray

WIDTH_STEP = 32
CHECK_COST = 50_000  # To check one pair by itself takes as long as so many coordinates in a matrix product.
ROUNDING = 1e-5

Matrix = NDArray[np.float32]


def sketch(vectors: Matrix, trial: Matrix, floor: float) -> Matrix:
    """At the width that finds the `trial` rows' pairs above the floor soonest, false alarms counted."""
    axes = np.linalg.eigh(trial.T @ trial)[1][:, ::-1].astype(np.float32)

    def cost(width: int) -> float:
        short = _shortened(trial, axes[:, : width - 1])
        return width + CHECK_COST * np.count_nonzero(short @ short.T >= floor) / (1 + len(trial) ** 2)

    width = min(range(WIDTH_STEP, len(axes) + WIDTH_STEP, WIDTH_STEP), key=cost)
    return vectors if width >= len(axes) else _shortened(vectors, axes[:, : width - 1])


def _shortened(vectors: Matrix, axes: Matrix) -> Matrix:
    heads = vectors @ axes
    rests = np.sqrt(np.vecdot(vectors, vectors) - np.vecdot(heads, heads) + ROUNDING)
    return np.column_stack([heads, rests])
