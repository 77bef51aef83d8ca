"""Where OpenBrand's word vectors start from."""

from pathlib import Path

import torch
from torch import Tensor

from endcap.errors import EndcapError
from endcap.nn.backbone import pretrained

SPREAD = 0.5  # The standard deviation of GloVe's numbers, roughly.
PIECES = 8


def from_glove(words: list[str], size: int, path: Path) -> Tensor:
    """Words that the file lacks start at random."""
    if not path.is_file():
        raise EndcapError(f"{path} is not a file. Correct brand.openbrand.glove in params.yaml.")
    vectors, rows = SPREAD * torch.randn(len(words), size), {word: row for row, word in enumerate(words)}
    with path.open(encoding="utf-8", errors="replace") as file:
        for number, line in enumerate(file, 1):
            word, _, numbers = line.partition(" ")
            if word in rows:
                try:
                    vectors[rows.pop(word)] = torch.tensor(list(map(float, numbers.split()))).view(size)
                except ValueError, RuntimeError:
                    raise EndcapError(
                        f"line {number} of {path} is not a word and {size} numbers. Give a GloVe text file, "
                        "and set brand.openbrand.word_size to the size of its vectors."
                    ) from None
    return vectors


def from_backbone(words: list[str], size: int, backbone: str) -> Tensor:
    """The mean of each word's pieces, along the principal axes of all pieces."""
    model = pretrained(backbone, layers=1)
    pieces = model.bert.words.weight - model.bert.words.weight.mean(0)
    axes = torch.linalg.eigh(pieces.T @ pieces).eigenvectors[:, -size:]
    pieces = torch.nn.functional.pad(pieces @ axes, (0, size - axes.shape[1]))
    pieces *= SPREAD / pieces.std()
    return torch.stack([pieces[tokens or [0]].mean(0) for tokens in model.tokenize(words, PIECES)])
