"""Exact average-linkage clustering that stops at a threshold, in memory linear in the input.

For unit vectors, the average cosine between two clusters is the dot product of their means. A merged
cluster is never closer to a third than its nearer half was. So all reciprocal nearest neighbours can
merge at once, a cluster whose best match is below the threshold is final, and a cluster needs a new
search only when its nearest neighbour has merged.
"""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from endcap.errors import EndcapError

BLOCK_CELLS = 8_000_000


def cluster(vectors: ArrayLike, min_similarity: float) -> NDArray[np.intp]:
    """A label for each row, numbered from 0 in order of first appearance. Similarity is the cosine."""
    means = _unit_rows(vectors)
    first_seen: dict[bytes, int] = {}
    labels = np.array([first_seen.setdefault(row.tobytes(), i) for i, row in enumerate(means)], dtype=np.intp)
    del first_seen
    ids, sizes = np.unique(labels, return_counts=True)  # A cluster goes by its first row.
    means = means[ids]
    nearest, best = np.zeros(len(ids), np.intp), np.zeros(len(ids), np.float32)
    stale = np.ones(len(ids), bool)
    while len(ids) > 1:
        _search(means, np.flatnonzero(stale), nearest, best)
        own = np.arange(len(ids))
        keep = best >= min_similarity
        if not keep.any():
            break
        left = np.flatnonzero(keep & (nearest[nearest] == own) & (own < nearest))
        if not len(left):  # Ties and rounding can leave no pair mutual; the closest may always merge.
            left = best.argmax(0, keepdims=True)
        right = nearest[left]
        share = (sizes[right] / (sizes[left] + sizes[right])).astype(np.float32)[:, None]
        means[left] += share * (means[right] - means[left])
        sizes[left] += sizes[right]
        labels[ids[right]] = ids[left]
        keep[right] = False
        changed = ~keep
        changed[left] = True
        stale, nearest = changed[nearest][keep], (np.cumsum(keep) - 1)[nearest][keep]
        ids, sizes, means, best = ids[keep], sizes[keep], means[keep], best[keep]
    while (labels != labels[labels]).any():
        labels = labels[labels]
    _, first, numbers = np.unique(labels, return_index=True, return_inverse=True)
    return first.argsort().argsort()[numbers]


def _unit_rows(vectors: ArrayLike) -> NDArray[np.float32]:
    rows = np.array(vectors, dtype=np.float32)
    if rows.ndim != 2:
        raise EndcapError(f"vectors must be a 2-D array with one row each, not of shape {rows.shape}.")
    lengths = np.sqrt(np.einsum("ij,ij->i", rows, rows))
    if (unusable := np.flatnonzero(~np.isfinite(lengths) | (lengths == 0))).size:
        raise EndcapError(
            f"vector {unusable[0]} is zero or not finite, so it has no direction. Leave it out."
        )
    rows /= lengths[:, None]
    return rows


def _search(
    means: NDArray[np.float32], rows: NDArray[np.intp], nearest: NDArray[np.intp], best: NDArray[np.float32]
) -> None:
    step = max(64, BLOCK_CELLS // len(means))
    for start in range(0, len(rows), step):
        block = rows[start : start + step]
        similarities = means[block] @ means.T
        within = np.arange(len(block))
        similarities[within, block] = -np.inf
        nearest[block] = similarities.argmax(1)
        best[block] = similarities[within, nearest[block]]
