"""Exact average-linkage clustering that stops at a threshold, in memory linear in the input.

For unit vectors, the average cosine between two clusters is the dot product of their means. A merged
cluster is never closer to a third than its nearer half was. So all reciprocal nearest neighbours can
merge at once, and two clusters can only ever merge if some pair of their members is close enough.
"""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from endcap.errors import EndcapError
from endcap.scenes.close_pairs import Pairs, close_pairs, similarities


def cluster(vectors: ArrayLike, min_similarity: float, device: str = "auto") -> NDArray[np.intp]:
    """A label for each row, numbered from 0 in order of first appearance. Similarity is the cosine."""
    means = _unit_rows(vectors)
    first_seen: dict[int, int] = {}
    labels = np.array([_first_equal(means, row, first_seen) for row in range(len(means))], dtype=np.intp)
    sizes = np.bincount(labels, minlength=len(means))  # A cluster goes by its first row.
    complete = False
    while not complete:
        # If there are too many pairs to hold, the closest merge first and leave fewer for the next pass.
        pairs, complete = close_pairs(means, np.flatnonzero(sizes), min_similarity, device)
        floor = min_similarity if complete else float(pairs.similarity.min())
        while len(pairs.left):
            pairs = _merge(pairs, means, sizes, labels).above(floor)
    while (labels != labels[labels]).any():
        labels = labels[labels]
    return np.unique(labels, return_inverse=True)[1]


def _merge(
    pairs: Pairs, means: NDArray[np.float32], sizes: NDArray[np.intp], labels: NDArray[np.intp]
) -> Pairs:
    """Merge, in place, the clusters that are each other's nearest. Returns the pairs that are left."""
    best, first_best = np.full(len(means), -np.inf, np.float32), np.full(len(means), len(pairs.left))
    for side in (pairs.left, pairs.right):
        np.maximum.at(best, side, pairs.similarity)
    for side in (pairs.left, pairs.right):
        tied = np.flatnonzero(pairs.similarity == best[side])
        np.minimum.at(first_best, side[tied], tied)
    left, right, _ = pairs.take(first_best[pairs.left] == first_best[pairs.right])

    share = (sizes[right] / (sizes[left] + sizes[right])).astype(np.float32)[:, None]
    means[left] += share * (means[right] - means[left])
    sizes[left] += sizes[right]
    sizes[right], labels[right] = 0, left

    merged = np.zeros(len(means), bool)
    merged[left] = merged[right] = True
    stale = merged[pairs.left] | merged[pairs.right]
    one, other = (np.where(sizes[side], side, labels[side]) for side in pairs.take(stale)[:2])
    codes = np.minimum(one, other) * len(means) + np.maximum(one, other)
    left, right = np.divmod(np.unique(codes[one != other]), len(means))
    return Pairs.joined([pairs.take(~stale), Pairs(left, right, similarities(means, left, right))])


def _first_equal(rows: NDArray[np.float32], row: int, first_seen: dict[int, int]) -> int:
    first = first_seen.setdefault(hash(rows[row].tobytes()), row)
    return first if first == row or np.array_equal(rows[first], rows[row]) else row


def _unit_rows(vectors: ArrayLike) -> NDArray[np.float32]:
    rows = np.array(vectors, dtype=np.float32, order="C")
    if rows.ndim != 2:
        raise EndcapError(f"vectors must be a 2-D array with one row each, not of shape {rows.shape}.")
    lengths = np.sqrt(np.einsum("ij,ij->i", rows, rows))
    if (unusable := np.flatnonzero(~np.isfinite(lengths) | (lengths == 0))).size:
        raise EndcapError(
            f"vector {unusable[0]} is zero or not finite, so it has no direction. Leave it out."
        )
    rows /= lengths[:, None]
    return rows
