"""Vectors of texts, kept by content and model, so that a rebuild embeds only what is new."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import numpy as np
from safetensors.numpy import load_file, save_file

from endcap import files, paths, text
from endcap.nn import runtime
from endcap.nn.backbone import Backbone, Vectors

Embed = Callable[[Sequence[str]], Vectors]


@contextmanager
def remembering(
    model: Backbone, name: str, compute: Embed | None = None, borrowed: Sequence[str] = ()
) -> Iterator[Embed]:
    """The model's `embed`, or what else it can `compute` for each text.

    The cache called `name` ends up with the texts of this use, so it doesn't grow. The `borrowed` ones
    are only read.
    """
    compute = compute or model.embed
    path, *others = (paths.CACHE / "vectors" / f"{each}.safetensors" for each in (name, *borrowed))
    identity = text.digest(
        repr((runtime.active, [weights.flatten()[-4:].tolist() for weights in model.parameters()]))
    )
    known, used = dict[int, Vectors](), dict[int, Vectors]()
    for saved in (load_file(each) for each in (path, *others) if each.is_file()):
        known.update(zip(saved["keys"].tolist(), saved["vectors"], strict=True))

    def embed(texts: Sequence[str]) -> Vectors:
        keys = [int(text.digest(identity + each), 16) for each in texts]
        new = {key: each for key, each in zip(keys, texts, strict=True) if key not in known}
        if not keys:
            return compute([])
        if new:
            known.update(zip(new, compute(list(new.values())), strict=True))
        used.update((key, known[key]) for key in keys)
        return np.array([known[key] for key in keys], np.float32)

    yield embed
    with files.replacing(path) as scratch:
        save_file(
            {"keys": np.array(list(used), np.uint64), "vectors": np.array(list(used.values()))}, scratch
        )
