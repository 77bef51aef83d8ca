import numpy as np
import pandas as pd
import pytest
from scipy.cluster.hierarchy import fcluster, linkage

import endcap
from endcap.scenes import close_pairs, sketches


def blobs(seed, rows=300):
    chance = np.random.default_rng(seed)
    return chance.normal(size=(20, 8))[chance.integers(20, size=rows)] + 0.4 * chance.normal(size=(rows, 8))


@pytest.fixture(params=["as it is", "few pairs held", "screened in PyTorch"])
def sweep(request, monkeypatch):
    """What a large input meets, on a small one."""
    limits = {
        "few pairs held": {"FEWEST_PAIRS": 1, "PAIRS_PER_ROW": 1, "TILE": 64},
        "screened in PyTorch": {"PYTORCH_ROWS": 0, "TILE": 32},
    }
    for name, value in limits.get(request.param, {}).items():
        monkeypatch.setattr(close_pairs, name, value)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("threshold", [-0.05, 0.3, 0.7, 0.95])
def test_the_partition_is_scipys(sweep, seed, threshold):
    vectors = blobs(seed)
    vectors[:30] = vectors[30:60]  # Equal rows weigh as many as they are.
    theirs = fcluster(linkage(vectors, "average", "cosine"), 1 - threshold, "distance")
    assert endcap.cluster(vectors, threshold).tolist() == pd.factorize(theirs)[0].tolist()


def test_the_order_of_rows_does_not_matter():
    vectors, order = blobs(0), np.random.default_rng(0).permutation(300)
    expected = pd.factorize(endcap.cluster(vectors, 0.7)[order])[0]
    assert endcap.cluster(pd.DataFrame(vectors[order]), 0.7).tolist() == expected.tolist()


def test_ties_and_tiny_inputs(sweep):
    assert endcap.cluster(np.eye(4), 0).tolist() == [0, 0, 0, 0]
    assert not endcap.cluster(np.eye(40), 0).any()
    assert endcap.cluster(np.eye(4), 0.1).tolist() == [0, 1, 2, 3]
    assert endcap.cluster([[1, 2]], 0.5).tolist() == [0]
    assert endcap.cluster(np.zeros((0, 3)), 0.5).tolist() == []


@pytest.mark.parametrize("vectors", [[1, 2], [[0, 0], [1, 1]], [[np.nan, 1]]])
def test_unusable_vectors_are_refused(vectors):
    with pytest.raises(endcap.EndcapError):
        endcap.cluster(vectors, 0.5)


@pytest.mark.parametrize("threshold", [0.3, 0.7])
@pytest.mark.parametrize("most_pairs", [300, 100_000])
def test_sketches_of_long_vectors_lose_no_pair(monkeypatch, threshold, most_pairs):
    for name, value in {"PYTORCH_ROWS": 0, "FEWEST_PAIRS": most_pairs, "PAIRS_PER_ROW": 1}.items():
        monkeypatch.setattr(close_pairs, name, value)
    monkeypatch.setattr(sketches, "CHECK_COST", 0)  # The shortest, with the most left out.
    vectors = np.random.default_rng(0).normal(size=(300, 100))
    vectors += 1.5 * vectors[np.arange(300) % 60]
    theirs = fcluster(linkage(vectors, "average", "cosine"), 1 - threshold, "distance")
    assert endcap.cluster(vectors, threshold, "cpu").tolist() == pd.factorize(theirs)[0].tolist()
