"""The default extractor: runs of words, described by the catalogue's statistics and ranked by judges."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from safetensors.numpy import load_file, save_file

from endcap import files
from endcap.attributes import brand_features, mpn_features
from endcap.attributes.evidence import Evidence
from endcap.attributes.examples import Field, texts
from endcap.attributes.judges import Judges
from endcap.attributes.tally import Memory, Tally

LEARN = {"brand": brand_features.learn, "mpn": mpn_features.learn}
CANDIDATES = {"brand": brand_features.candidates, "mpn": mpn_features.candidates}


@dataclass(frozen=True)
class Ranker:
    field: Field
    memory: Memory
    judges: Judges

    def guess(self, products: pd.DataFrame) -> pd.DataFrame:
        contents = texts(products, self.field)
        candidates = CANDIDATES[self.field](Evidence.of(products, contents), self.memory)
        return self.judges.guess(candidates, contents).set_axis(products.index)

    def save(self, folder: Path) -> None:
        arrays = {f"{name}.keys": tally.keys for name, tally in self.memory.items()}
        arrays |= {f"{name}.counts": tally.counts for name, tally in self.memory.items()}
        with files.replacing(folder / "memory.safetensors") as scratch:
            save_file({name: np.ascontiguousarray(array) for name, array in arrays.items()}, scratch)
        self.judges.save(folder)

    @classmethod
    def load(cls, folder: Path, field: Field) -> Ranker:
        arrays = load_file(folder / "memory.safetensors")
        names = {name.partition(".")[0] for name in arrays}
        memory = {name: Tally(arrays[f"{name}.keys"], arrays[f"{name}.counts"]) for name in names}
        return cls(field, memory, Judges.load(folder))
