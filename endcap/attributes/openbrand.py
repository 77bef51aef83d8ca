"""OpenBrand (Sabeh, Kacimi and Gamper, 2022): a brand is the run of a title's tokens tagged B and I."""

import re
from collections import Counter
from itertools import islice
from pathlib import Path
from typing import Any, Self

import torch
from torch import Tensor

from endcap import text
from endcap.attributes import word_vectors
from endcap.attributes.network import Guess, Marked, Network
from endcap.attributes.openbrand_network import Tagger
from endcap.attributes.settings import OpenBrandSettings
from endcap.nn.batching import pad
from endcap.nn.crf import BEGIN, INSIDE, OUTSIDE

MOST_TOKENS = 64
MOST_BYTES = 20
MOST_WORDS = 100_000
_TOKEN = re.compile(rf"{text.WORD.pattern}|\S|^\s*$")  # A blank title has one token too.

Tokens = list[re.Match[str]]


class OpenBrand(Network):
    field = "brand"

    def __init__(self, settings: dict[str, Any], vocabulary: list[str]) -> None:
        """The vocabulary's first word stands for all unknown ones."""
        super().__init__()
        self.config = {"settings": settings, "vocabulary": vocabulary}
        self.word_ids = {word: index for index, word in enumerate(vocabulary)}
        self.tagger = Tagger(OpenBrandSettings(**settings), len(vocabulary))

    @classmethod
    def untrained(cls, titles: list[str], settings: OpenBrandSettings, backbone: str) -> Self:
        counts = Counter(token[0].lower() for title in titles for token in tokenize(title))
        # Words met once are left out, so that the network learns what to make of unknown ones.
        vocabulary = ["[UNK]", *(word for word, count in counts.most_common(MOST_WORDS) if count > 1)]
        model = cls(settings.model_dump(), vocabulary)
        model.tagger.words.weight.data = (
            word_vectors.from_glove(vocabulary, settings.word_size, Path(settings.glove).expanduser())
            if settings.glove
            else word_vectors.from_backbone(vocabulary, settings.word_size, backbone)
        )
        return model

    def losses(self, batch: list[Marked]) -> Tensor:
        titles = [tokenize(row.text) for row in batch]
        emissions, mask = self._emissions(titles)
        tags = pad([bio_tags(tokens, row.places) for tokens, row in zip(titles, batch, strict=True)])
        return -self.tagger.output.log_likelihood(emissions, tags, mask)

    def read(self, batch: list[str]) -> list[Guess]:
        titles, output = [tokenize(title) for title in batch], self.tagger.output
        emissions, mask = self._emissions(titles)
        tags = output.decode(emissions, mask)
        chosen = output.log_likelihood(emissions, tags, mask).exp()
        present = 1 - output.log_likelihood(emissions, torch.full_like(tags, OUTSIDE), mask).exp()
        values = map(_first_value, titles, tags.tolist(), strict=True)
        return list(
            map(Guess, values, (chosen / present.clamp(min=1e-6)).tolist(), present.tolist(), strict=True)
        )

    def _emissions(self, titles: list[Tokens]) -> tuple[Tensor, Tensor]:
        distinct: dict[str, int] = {}
        tokens = pad([[distinct.setdefault(token[0], len(distinct)) for token in row] for row in titles], -1)
        words = pad([[self.word_ids.get(word.lower(), 0) for word in distinct]])[0]
        spellings = pad([[max(1, byte) for byte in word.encode()[:MOST_BYTES] or b" "] for word in distinct])
        return self.tagger(words, spellings, tokens, tokens >= 0), tokens >= 0


def tokenize(title: str) -> Tokens:
    return list(islice(_TOKEN.finditer(title), MOST_TOKENS))


def bio_tags(tokens: Tokens, places: list[tuple[int, int]]) -> list[int]:
    tags = {at: BEGIN if at == start else INSIDE for start, end in places for at in range(start, end)}
    return [tags.get(token.start(), OUTSIDE) for token in tokens]


def _first_value(tokens: Tokens, tags: list[int]) -> str:
    first = last = next((at for at, tag in enumerate(tags) if tag != OUTSIDE), -1)
    while tags[last + 1 : last + 2] == [INSIDE]:
        last += 1
    value = tokens[first].string[tokens[first].start() : tokens[last].end()]
    return value if first >= 0 and text.key(value) else ""
