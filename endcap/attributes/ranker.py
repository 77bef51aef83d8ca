"""The default extractor: candidate runs of words, described by the catalogue's statistics, ranked by trees."""

from dataclasses import dataclass
from pathlib import Path

import lightgbm
import numpy as np
import pandas as pd
from safetensors.numpy import load_file, save_file

from endcap import files
from endcap.attributes import brand_features, mpn_features
from endcap.attributes.evidence import Candidates, Evidence
from endcap.attributes.examples import Field, texts
from endcap.attributes.tally import Memory, Tally
from endcap.attributes.trees import Trees

LEARN = {"brand": brand_features.learn, "mpn": mpn_features.learn}
CANDIDATES = {"brand": brand_features.candidates, "mpn": mpn_features.candidates}
_BOOSTERS = ("ranking", "presence")


@dataclass(frozen=True)
class Ranker:
    field: Field
    memory: Memory
    trees: Trees

    def guess(self, products: pd.DataFrame) -> pd.DataFrame:
        contents = texts(products, self.field)
        evidence = Evidence.of(products, contents)
        return guesses(self.trees, CANDIDATES[self.field](evidence, self.memory), contents).set_axis(
            products.index
        )

    def save(self, folder: Path) -> None:
        arrays = {f"{name}.keys": tally.keys for name, tally in self.memory.items()}
        arrays |= {f"{name}.counts": tally.counts for name, tally in self.memory.items()}
        with files.replacing(folder / "memory.safetensors") as scratch:
            save_file({name: np.ascontiguousarray(array) for name, array in arrays.items()}, scratch)
        for name in _BOOSTERS:
            booster = getattr(self.trees, name)
            files.write_text(folder / f"{name}.txt", booster.model_to_string() if booster else "")

    @classmethod
    def load(cls, folder: Path, field: Field) -> "Ranker":
        arrays = load_file(folder / "memory.safetensors")
        names = {name.partition(".")[0] for name in arrays}
        memory = {name: Tally(arrays[f"{name}.keys"], arrays[f"{name}.counts"]) for name in names}
        return cls(field, memory, load_trees(folder))


def load_trees(folder: Path) -> Trees:
    models = ((folder / f"{name}.txt").read_text(encoding="utf-8") for name in _BOOSTERS)
    return Trees(*(lightgbm.Booster(model_str=model) if model else None for model in models))


def guesses(trees: Trees, candidates: Candidates, contents: list[str]) -> pd.DataFrame:
    """One row for each text, as `Model.guess` describes."""
    best, choice, presence = trees.choose(candidates)
    rows = candidates.row[best]
    places = zip(rows.tolist(), candidates.start[best].tolist(), candidates.end[best].tolist(), strict=True)
    values = pd.array([contents[row][start:end] for row, start, end in places], dtype="str")
    found = {"value": values, "choice": choice, "presence": presence, "plain": candidates.plain[best]}
    nothing = {"value": "", "choice": 0.0, "presence": 0.0, "plain": False}
    return pd.DataFrame(
        {
            name: pd.Series(found[name], rows).reindex(range(len(contents)), fill_value=nothing[name])
            for name in found
        }
    )
