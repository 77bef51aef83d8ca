"""Ranking titles by the share of words that each can expect to have right (minimum Bayes risk).

A likely title wins by its own probability. But a few beams often hold little of it, and then the words that
the generator expects decide, among the beams and the titles that it knows.
"""

from collections.abc import Sequence

import numpy as np
from scipy import sparse
from torch import Tensor

from endcap.nn.beam import Hypothesis

Found = list[list[Hypothesis]]  # For each product.


class Consensus:
    def __init__(self, known: Sequence[list[int]], vocabulary: Tensor) -> None:
        self.known, self.width = known, len(vocabulary)
        self.column = {token: column for column, token in enumerate(vocabulary.tolist())}
        self.usual_length = np.median([len(title) for title in known] or [1])
        self.known_bags = self._bags(known)

    def ranked(self, found: Found, shares: Tensor) -> Found:
        """`shares` is [products, vocabulary]: each token's expected share of the title and its end."""
        chances = 1 - (1 - shares.double().cpu().numpy()) ** (self.usual_length + 1)
        fallbacks = (self.known_bags @ chances.T).T
        return [self._ranked(*product) for product in zip(found, chances, fallbacks, strict=True)]

    def _ranked(self, beams: list[Hypothesis], chances: np.ndarray, known: np.ndarray) -> list[Hypothesis]:
        titles = [tokens for tokens, _ in beams]
        if len(known) and (fallback := self.known[int(known.argmax())]) not in titles:
            titles.append(fallback)
        rest = max(0, 1 - sum(probability for _, probability in beams))
        scores = []
        for title in titles:
            words = set(title)
            expected = self._worth(title) * sum(chances[self.column[token]] for token in words)
            agreed = sum(
                2 * p * len(words.intersection(other)) / max(1, len(title) + len(other)) for other, p in beams
            )
            scores.append(min(1.0, float(agreed + rest * expected)))
        return sorted(zip(titles, scores, strict=True), key=lambda scored: -scored[1])[: max(1, len(beams))]

    def _worth(self, title: list[int]) -> float:
        """What each right word adds to the title's score."""
        return float(2 / (len(title) + self.usual_length))

    def _bags(self, titles: Sequence[list[int]]) -> sparse.csr_array:
        cells = [(row, self.column[token]) for row, title in enumerate(titles) for token in set(title)]
        weights = [self._worth(titles[row]) for row, _ in cells]
        return sparse.csr_array((weights, np.reshape(cells, (-1, 2)).T), (len(titles), self.width))
