"""A transformer's second opinion on the titles that the trees doubt.

It is exported to ONNX, because importing PyTorch takes longer than a whole `endcap extract`.
"""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from tokenizers import Tokenizer

from endcap import files
from endcap.attributes.evidence import Candidates, openings, softmax
from endcap.attributes.words import Array

DOUBT = 0.75  # The trees' choice stands above this probability.
# The reader's share of the blended score. It doesn't know which brands the catalogue has.
SAY = 0.15
SAY_AMONG_NEW = 0.45
MOST_TOKENS = 48
SHAPES = 11
WIDTHS = 16
INPUTS = ("tokens", "shapes", "places")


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


def _shape(content: str, start: int, end: int) -> int:
    """Letter case and spacing, which the tokenizer drops."""
    piece = content[start:end]
    case = [piece.islower(), piece.istitle(), piece.isupper(), piece.isalpha(), True].index(True)
    return 1 + case + 5 * (start == 0 or content[start - 1] == " ")


@dataclass(frozen=True)
class Reader:
    tokenizer: Tokenizer
    graph: bytes  # `reader_training.SpanScorer` in int8.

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
        titles = encode(self.tokenizer, candidates, contents)
        if not titles:
            return np.zeros(0)
        session = self._session

        # One at a time: int8 scales by the batch, which would make a score depend on other titles.
        def score(title: Title) -> Any:
            return session.run(None, {name: np.array([getattr(title, name)]) for name in INPUTS})[0][0]

        with ThreadPoolExecutor() as threads:
            return np.concatenate(list(threads.map(score, titles)))

    def save(self, folder: Path) -> None:
        files.write_text(folder / "tokenizer.json", self.tokenizer.to_str())
        with files.replacing(folder / "graph.onnx") as scratch:
            scratch.write_bytes(self.graph)

    @classmethod
    def load(cls, folder: Path) -> Reader:
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        tokenizer.encode_special_tokens = True  # The file doesn't keep this.
        return cls(tokenizer, (folder / "graph.onnx").read_bytes())

    @cached_property
    def _session(self) -> Any:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        return onnxruntime.InferenceSession(self.graph, options, ["CPUExecutionProvider"])
