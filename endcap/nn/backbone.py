"""A transformer with its tokenizer, from Hugging Face or from Endcap's own model folders."""

import dataclasses
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

from endcap import files
from endcap.errors import EndcapError
from endcap.nn import storage
from endcap.nn.batching import pad, predict
from endcap.nn.bert import Bert, BertConfig

Vectors = NDArray[np.float32]

_HUB_FILES = ("config.json", "tokenizer.json", "model.safetensors")
_OUR_NAMES = {
    r"^bert\.": "",
    r"\.gamma$": ".weight",
    r"\.beta$": ".bias",
    r"embeddings\.word_embeddings": "words",
    r"embeddings\.position_embeddings": "positions",
    r"embeddings\.token_type_embeddings": "segments",
    r"embeddings\.LayerNorm": "norm",
    r"encoder\.layer": "layers",
    r"attention\.output\.dense": "mix",
    r"attention\.output\.LayerNorm": "mix_norm",
    r"intermediate\.dense": "expand",
    r"output\.dense": "shrink",
    r"output\.LayerNorm": "out_norm",
}


class Backbone(nn.Module):
    """Subclasses add heads; the keyword arguments of their constructor are saved as `options`."""

    def __init__(self, bert: Bert, tokenizer: Tokenizer, **options: Any) -> None:
        super().__init__()
        self.bert, self.tokenizer, self.options = bert, tokenizer, options
        self.cls, self.sep, self.mask = map(tokenizer.get_vocab().__getitem__, ("[CLS]", "[SEP]", "[MASK]"))

    def tokenize(self, texts: Sequence[str], limit: int) -> list[list[int]]:
        """Up to `limit` tokens of each text, without special ones."""
        clipped = [text[: 12 * limit] for text in texts]
        encodings = self.tokenizer.encode_batch_fast(clipped, add_special_tokens=False)
        return [encoding.ids[:limit] for encoding in encodings]

    def sentences(self, texts: Sequence[str], limit: int) -> list[list[int]]:
        return [[self.cls, *tokens, self.sep] for tokens in self.tokenize(texts, limit)]

    def unit_vectors(self, sentences: Sequence[Sequence[int]]) -> Tensor:
        return functional.normalize(self.bert.pooled(pad(sentences)).float(), dim=1)

    def embed(self, texts: Sequence[str], limit: int = 32) -> Vectors:
        """A unit vector for each text. Equal texts are computed once."""
        row = {text: index for index, text in enumerate(dict.fromkeys(texts))}
        vectors = predict(
            self,
            self.sentences(list(row), limit),
            lambda batch: list(self.unit_vectors(batch).cpu().numpy()),
            len,
            label="embedding",
        )
        matrix = np.array(vectors, dtype=np.float32).reshape(len(row), self.bert.config.hidden_size)
        return matrix[[row[text] for text in texts]]

    def save(self, folder: Path) -> None:
        storage.save(folder, self, {"bert": dataclasses.asdict(self.bert.config), "options": self.options})
        self.tokenizer.save(str(folder / "tokenizer.json"))

    @classmethod
    def load(cls, folder: Path) -> Self:
        config, weights = storage.load(folder)
        model = cls(
            Bert(BertConfig(**config["bert"])), _tokenizer(folder / "tokenizer.json"), **config["options"]
        )
        model.load_state_dict(weights)
        return model.eval()


def pretrained(name: str, layers: int | None = None) -> Backbone:
    """The `backbone` setting as a model, cut to its first `layers` if given."""
    config_file, tokenizer_file, weights_file = (_fetch(name, file) for file in _HUB_FILES)
    found, tokenizer = files.read_json(config_file), _tokenizer(tokenizer_file)
    if found.get("model_type") != "bert" or tokenizer.token_to_id("[PAD]") != 0:
        raise EndcapError(f"{name} is not a BERT model with a WordPiece vocabulary. Change `backbone`.")
    found["num_hidden_layers"] = min(found["num_hidden_layers"], layers or found["num_hidden_layers"])
    fields = [field.name for field in dataclasses.fields(BertConfig)]
    bert = Bert(BertConfig(**{field: found[field] for field in fields if field in found}))
    weights = {_our_name(key): value for key, value in load_file(weights_file).items()}
    for key in bert.state_dict():
        if ".qkv." in key:
            parts = (key.replace("qkv", f"attention.self.{part}") for part in ("query", "key", "value"))
            weights[key] = torch.cat([weights[part] for part in parts])
    bert.load_state_dict({key: weights[key] for key in bert.state_dict()})
    return Backbone(bert, tokenizer).eval()


def _our_name(key: str) -> str:
    for theirs, ours in _OUR_NAMES.items():
        key = re.sub(theirs, ours, key)
    return key


def _tokenizer(path: Path) -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(path))
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tokenizer.encode_special_tokens = True  # "[SEP]" in a product title is text.
    return tokenizer


def _fetch(name: str, file: str) -> Path:
    if Path(name).is_dir():
        if not (Path(name) / file).is_file():
            raise EndcapError(f"the backbone folder {name} must hold {', '.join(_HUB_FILES)}.")
        return Path(name) / file

    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    cached = try_to_load_from_cache(name, file)
    try:
        return Path(cached if isinstance(cached, str) else hf_hub_download(name, file))
    except Exception as error:  # The hub client lets its HTTP library's errors through.
        raise EndcapError(
            f"could not download {file} of the backbone {name} ({type(error).__name__}). Check the name and "
            f"the connection to huggingface.co, or set `backbone` to a folder with {', '.join(_HUB_FILES)}."
        ) from error
