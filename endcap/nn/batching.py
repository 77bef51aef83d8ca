"""Batches of similar length, so that little is spent on padding."""

import random
from collections.abc import Callable, Iterator, Sequence

import numpy as np
import torch
from torch import Tensor, nn

from endcap.nn import runtime
from endcap.progress import progress

GPU_BATCHES, INT8_BATCHES = 16, 2  # As many times the usual size.
BATCHES_PER_POOL = 16  # Sorting within a pool keeps batches both even and random.


def pad(sequences: Sequence[Sequence[int]], value: int = 0) -> Tensor:
    padded = np.full((len(sequences), max(map(len, sequences))), value, dtype=np.int64)
    for row, sequence in zip(padded, sequences, strict=True):
        row[: len(sequence)] = sequence
    return torch.from_numpy(padded).to(runtime.active.device)


def shuffled_batches[Row](
    rows: Sequence[Row], size: int, length: Callable[[Row], int]
) -> Iterator[list[Row]]:
    """Training batches, pass after pass, without end."""
    while True:
        order = random.sample(range(len(rows)), len(rows))
        for start in range(0, len(order), size * BATCHES_PER_POOL):
            pool = sorted((rows[i] for i in order[start : start + size * BATCHES_PER_POOL]), key=length)
            batches = [pool[i : i + size] for i in range(0, len(pool), size)]
            yield from random.sample(batches, len(batches))


def predict[Row, Result](
    model: nn.Module,
    rows: Sequence[Row],
    run: Callable[[list[Row]], Sequence[Result]],
    length: Callable[[Row], int],
    batch_size: int = 32,  # Larger ones fall out of the processor's cache.
    label: str = "scoring",
) -> list[Result]:
    """Apply `run` to batches of rows, with the model in evaluation mode. Results keep the rows' order."""
    order = sorted(range(len(rows)), key=lambda i: -length(rows[i]))  # Later batches reuse its memory.
    results: dict[int, Result] = {}
    batch_size *= (
        GPU_BATCHES if runtime.active.device == "cuda" else INT8_BATCHES if runtime.active.int8 else 1
    )
    model.to(runtime.active.device).eval()
    with torch.no_grad(), runtime.autocast(), progress(label, len(rows)) as bar:
        for start in range(0, len(order), batch_size):
            batch = order[start : start + batch_size]
            results.update(zip(batch, run([rows[i] for i in batch]), strict=True))
            bar.update(len(batch))
    return [results[i] for i in range(len(rows))]
