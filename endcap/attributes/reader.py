"""A transformer's second opinion on the titles that the trees doubt.

It runs in NumPy, because importing PyTorch takes longer than a whole `endcap extract`.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from safetensors.numpy import load_file, save_file
from tokenizers import Tokenizer

from endcap import files
from endcap.attributes.evidence import Candidates, openings, softmax
from endcap.attributes.words import Array

DOUBT = 0.75  # The trees' choice stands above this probability.
# The reader's share of the blended score. It doesn't know which brands the catalogue has.
SAY = 0.15
SAY_AMONG_NEW = 0.45
MOST_TOKENS = 48
BATCH_TITLES = 16
SHAPES = 11
WIDTHS = 16


class Title(NamedTuple):
    tokens: list[int]
    shapes: list[int]
    places: Array  # [candidates, 4]: the token before each, its first, its last and the one after.
    candidates: slice


def encode(tokenizer: Tokenizer, candidates: Candidates, contents: list[str]) -> list[Title]:
    """One for each row that has candidates."""
    starts, sizes = openings(candidates.row)
    wanted = [contents[row] for row in candidates.row[starts].tolist()]
    encodings = tokenizer.encode_batch(wanted, add_special_tokens=False)
    opening: Any = tokenizer.token_to_id("[CLS]")
    closing: Any = tokenizer.token_to_id("[SEP]")
    titles = []
    for content, encoding, start, size in zip(wanted, encodings, starts, sizes, strict=True):
        own, offsets = slice(start, start + size), encoding.offsets[:MOST_TOKENS]
        token_starts = [begin for begin, _ in offsets]
        first = np.searchsorted(token_starts, candidates.start[own], "right")
        last = np.searchsorted(token_starts, candidates.end[own])
        tokens = [opening, *encoding.ids[:MOST_TOKENS], closing]
        shapes = [0, *(_shape(content, *offset) for offset in offsets), 0]
        titles.append(Title(tokens, shapes, np.column_stack([first - 1, first, last, last + 1]).clip(0), own))
    return titles


def widths(title: Title) -> Array:
    found: Array = (title.places[:, 2] - title.places[:, 1]).clip(0, WIDTHS - 1)
    return found


def _shape(content: str, start: int, end: int) -> int:
    """Letter case and spacing, which the tokenizer drops."""
    piece = content[start:end]
    case = [piece.islower(), piece.istitle(), piece.isupper(), piece.isalpha(), True].index(True)
    return 1 + case + 5 * (start == 0 or content[start - 1] == " ")


@dataclass(frozen=True)
class Reader:
    tokenizer: Tokenizer
    weights: dict[str, Array]  # Of `reader_training.SpanScorer`.
    layers: int
    heads: int

    def revise(self, probability: Array, candidates: Candidates, contents: list[str]) -> Array:
        """The candidates' probabilities, blended with the reader's where none stands out."""
        doubted = np.bincount(candidates.row, probability >= DOUBT, len(contents)) == 0
        row, new = candidates.row, ~candidates.known
        trees = np.log(probability + 1e-9)
        own = trees.copy()
        own[doubted[row]] = self.scores(candidates.take(doubted), contents)
        blended = softmax(row, trees + SAY * (own - trees))
        among_new = softmax(row[new], (trees + SAY_AMONG_NEW * (own - trees))[new])
        blended[new] = np.bincount(row, blended * new)[row[new]] * among_new
        return blended

    def scores(self, candidates: Candidates, contents: list[str]) -> Array:
        scores = np.zeros(len(candidates.row))
        by_length: dict[int, list[Title]] = {}
        for title in encode(self.tokenizer, candidates, contents):
            by_length.setdefault(len(title.tokens), []).append(title)
        for titles in by_length.values():
            for start in range(0, len(titles), BATCH_TITLES):
                batch = titles[start : start + BATCH_TITLES]
                for title, roles in zip(batch, self._roles(batch), strict=True):
                    runs = (
                        roles[title.places, np.arange(4)].sum(1)
                        + self.weights["widths.weight"][widths(title)]
                    )
                    scores[title.candidates] = self._linear("score", _gelu(runs))[:, 0]
        return scores

    def save(self, folder: Path) -> None:
        files.write_json(folder / "config.json", {"layers": self.layers, "heads": self.heads})
        files.write_text(folder / "tokenizer.json", self.tokenizer.to_str())
        with files.replacing(folder / "weights.safetensors") as scratch:
            save_file(self.weights, scratch)

    @classmethod
    def load(cls, folder: Path) -> "Reader":
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        tokenizer.encode_special_tokens = True  # The file doesn't keep this.
        weights = load_file(folder / "weights.safetensors")
        return cls(tokenizer, weights, **files.read_json(folder / "config.json"))

    def _roles(self, batch: list[Title]) -> Array:
        """For titles of one length, what each token says in each place: [batch, tokens, 4, size]."""
        count, length = len(batch), len(batch[0].tokens)
        states = (
            self.weights["bert.words.weight"][[title.tokens for title in batch]]
            + self.weights["shapes.weight"][[title.shapes for title in batch]]
            + self.weights["bert.positions.weight"][:length]
            + self.weights["bert.segments.weight"][0]
        )
        states = self._norm("bert.norm", states.reshape(count * length, -1))
        for layer in (f"bert.layers.{index}" for index in range(self.layers)):
            projected = self._linear(f"{layer}.qkv", states).reshape(count, length, 3, self.heads, -1)
            queries, keys, values = projected.transpose(2, 0, 3, 1, 4)
            attention = queries @ keys.mT * queries.shape[-1] ** -0.5
            attention = np.exp(attention - attention.max(-1, keepdims=True))
            attended = (attention @ values / attention.sum(-1, keepdims=True)).swapaxes(1, 2)
            mixed = self._linear(f"{layer}.mix", attended.reshape(states.shape))
            states = self._norm(f"{layer}.mix_norm", states + mixed)
            expanded = _gelu(self._linear(f"{layer}.expand", states))
            states = self._norm(f"{layer}.out_norm", states + self._linear(f"{layer}.shrink", expanded))
        return self._linear("roles", states).reshape(count, length, 4, -1)

    def _linear(self, name: str, inputs: Array) -> Array:
        outputs: Array = inputs @ self.weights[f"{name}.weight"].T + self.weights[f"{name}.bias"]
        return outputs

    def _norm(self, name: str, inputs: Array) -> Array:
        standard = (inputs - inputs.mean(1, keepdims=True)) / np.sqrt(inputs.var(1, keepdims=True) + 1e-12)
        outputs: Array = standard * self.weights[f"{name}.weight"] + self.weights[f"{name}.bias"]
        return outputs


def _gelu(inputs: Array) -> Array:
    outputs: Array = 0.5 * inputs * (1 + np.tanh(inputs * (0.7978846 + 0.0356774 * inputs * inputs)))
    return outputs
