from itertools import pairwise, product

import pytest
import torch

from endcap.nn.crf import INSIDE, OUTSIDE, TAGS, Crf

LENGTHS = [5, 1, 3, 4]
MASK = torch.arange(5) < torch.tensor(LENGTHS).unsqueeze(1)


@pytest.fixture(params=range(3))
def case(request):
    torch.manual_seed(request.param)
    crf = Crf().requires_grad_(False)
    for parameter in crf.parameters():
        parameter.normal_()
    emissions = torch.randn(4, 5, 3)
    emissions[:, :, INSIDE] += request.param  # Tempts paths to break the rule.
    return crf, emissions


def valid_paths(crf, emissions):
    """Every path in which no I opens or follows O, with its score."""
    return {
        tags: crf.opening[tags[0]]
        + sum(emissions[at, tag] for at, tag in enumerate(tags))
        + sum(crf.transitions[move] for move in pairwise(tags))
        + crf.closing[tags[-1]]
        for tags in product(TAGS, repeat=len(emissions))
        if (OUTSIDE, INSIDE) not in pairwise((OUTSIDE, *tags))
    }


def test_padded_likelihoods_equal_brute_force(case):
    crf, emissions = case
    for row, length in enumerate(LENGTHS):
        paths = valid_paths(crf, emissions[row, :length])
        tags = torch.tensor([[*path, *[INSIDE] * (5 - length)] for path in paths])
        found = crf.log_likelihood(emissions[[row] * len(paths)], tags, MASK[[row] * len(paths)])
        torch.testing.assert_close(found, torch.stack(list(paths.values())).log_softmax(0))


def test_batched_decoding_equals_brute_force(case):
    crf, emissions = case
    for row, tags in enumerate(crf.decode(emissions, MASK).tolist()):
        paths = valid_paths(crf, emissions[row, : LENGTHS[row]])
        assert tags == [*max(paths, key=paths.get), *[OUTSIDE] * (5 - LENGTHS[row])]


def test_a_forbidden_path_has_no_probability(case):
    crf, emissions = case
    tags = torch.tensor([[INSIDE, INSIDE], [OUTSIDE, INSIDE]])
    assert crf.log_likelihood(emissions[:2, :2], tags, torch.ones(2, 2, dtype=torch.bool)).exp().sum() == 0
