"""The backbone's whole words and their vectors, which say something of words that a catalogue lacks."""

from dataclasses import dataclass

import numpy as np

from endcap import text
from endcap.attributes.tally import Tally
from endcap.attributes.words import Array, hashes

RIDGE = 3.0


@dataclass(frozen=True)
class Lexicon:
    keys: Array  # Commonest word first.
    vectors: Array

    @classmethod
    def of(cls, backbone: str) -> Lexicon:
        from endcap.nn.backbone import pretrained

        model = pretrained(backbone, layers=1)
        vocabulary = sorted((index, word) for word, index in model.tokenizer.get_vocab().items())
        whole = {word: index for index, word in vocabulary if text.words(word) == [word]}
        vectors = model.bert.words.weight.numpy()[list(whole.values())]
        vectors = vectors - vectors.mean(0)
        return cls(hashes(list(whole)), vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-6))

    def generalise(self, weighted: Tally) -> Tally:
        """Each word's rank, and its share of each role as predicted from the words that resemble it."""
        _, weight, *roles = weighted[self.keys]
        met = weight > 0
        shares = np.array(roles)[:, met].T / weight[met, None]
        trust = np.sqrt(weight[met] / (weight[met] + 1))[:, None]
        inputs = self.vectors[met] * trust
        gram = inputs.T @ inputs + RIDGE * np.eye(inputs.shape[1], dtype=np.float32)
        mean = (shares * trust**2).sum(0) / max((trust**2).sum(), 1)
        predicted = self.vectors @ np.linalg.solve(gram, inputs.T @ ((shares - mean) * trust))
        return Tally.table(self.keys, np.column_stack([np.arange(len(self.keys), 0, -1), predicted]))
