import torch

from endcap.scenes.consensus import Consensus

KITCHEN, BEDROOM, SMALL, BRIGHT = 11, 12, 13, 14
CONSENSUS = Consensus([[SMALL, KITCHEN], [BRIGHT, BEDROOM]], torch.tensor([3, 11, 12, 13, 14]))
A_BED = torch.tensor([[0.3, 0.0, 0.5, 0.1, 0.1]])


def test_a_likely_title_wins_whatever_words_are_expected():
    ((best, _),) = CONSENSUS.ranked([[([SMALL], 0.05), ([SMALL, KITCHEN], 0.9)]], A_BED)
    assert best[0] == [SMALL, KITCHEN]
    assert 0.9 <= best[1] <= 1


def test_without_a_likely_title_the_expected_words_choose_a_known_one():
    (ranked,) = CONSENSUS.ranked([[([SMALL, KITCHEN], 0.02), ([KITCHEN], 0.01)]], A_BED)
    assert [title for title, _ in ranked] == [[BRIGHT, BEDROOM], [SMALL, KITCHEN]]
