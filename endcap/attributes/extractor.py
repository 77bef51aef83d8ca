"""A trained extractor: a model, its calibration and the catalogue's spellings, kept in one folder."""

import dataclasses
from pathlib import Path
from typing import Protocol

import pandas as pd

from endcap import files, paths, text
from endcap.attributes.calibration import Calibration
from endcap.attributes.examples import Field
from endcap.attributes.ranker import Ranker
from endcap.errors import EndcapError
from endcap.settings import Runtime

FIELDS: tuple[Field, ...] = ("brand", "mpn")
BATCH_ROWS = 4000  # Bounds memory.


class Model(Protocol):
    def guess(self, products: pd.DataFrame) -> pd.DataFrame:
        """For each product: its best `value` ("" if it has no candidate), that value's probability among
        the candidates (`choice`), the probability that the text holds a value (`presence`), and whether
        the text leaves no doubt (`plain`)."""

    def save(self, folder: Path) -> None: ...


@dataclasses.dataclass(frozen=True)
class Extractor:
    kind: str
    model: Model
    calibration: Calibration
    spellings: dict[str, str]  # The shop's usual way to write each value, by its key.
    labelled: int  # Products that had a value to learn from.

    def predict(self, products: pd.DataFrame, min_confidence: float | None = None) -> pd.DataFrame:
        """`value` ("" unless confident) and the best guess's `confidence`, on the products' index."""
        starts = range(0, max(1, len(products)), BATCH_ROWS)
        guesses = pd.concat([self.model.guess(products.iloc[start : start + BATCH_ROWS]) for start in starts])
        values = guesses["value"].where(self.calibration.fills(guesses, min_confidence), "").tolist()
        spelt = pd.array([self.spellings.get(text.key(value), value) for value in values], dtype="str")
        return pd.DataFrame(
            {"value": spelt, "confidence": self.calibration.confidence(guesses)}, products.index
        )

    def save(self, folder: Path) -> None:
        self.model.save(folder)
        described = {"kind": self.kind, "labelled": self.labelled, "spellings": self.spellings}
        files.write_json(
            folder / "extractor.json", {"calibration": dataclasses.asdict(self.calibration)} | described
        )

    @classmethod
    def load(cls, field: Field, workspace: Path = Path()) -> Extractor:
        folder = workspace / paths.MODELS / field
        if not (folder / "extractor.json").is_file():
            raise EndcapError(f"no trained model in {folder}. Run `dvc repro` in the workspace first.")
        saved = files.read_json(folder / "extractor.json")
        model = _load_model(saved["kind"], field, folder)
        return cls(**saved | {"model": model, "calibration": Calibration(**saved["calibration"])})


def extract(
    products: pd.DataFrame,
    workspace: Path = Path(),
    min_confidence: float | None = None,
    hardware: Runtime | None = None,
) -> pd.DataFrame:
    """What the products' text says: id, brand, brand_confidence, mpn, mpn_confidence.

    A value is empty below `min_confidence`, which defaults to the threshold measured in training.
    """
    if min_confidence is not None and not 0 <= min_confidence <= 1:
        raise EndcapError(f"the minimum confidence must be between 0 and 1, not {min_confidence}.")
    result = products[["id"]].copy()
    for field in FIELDS:
        extractor = Extractor.load(field, Path(workspace))
        if hardware and extractor.kind != "ranker":
            from endcap.nn import runtime

            runtime.use_hardware(hardware)
        found = extractor.predict(products, min_confidence)
        result[field], result[f"{field}_confidence"] = found["value"].array, found["confidence"].array
    return result


def _load_model(kind: str, field: Field, folder: Path) -> Model:
    if kind == "ranker":
        return Ranker.load(folder, field)
    # These import PyTorch, which the default models answer without.
    from endcap.attributes.dilated_cnn import DilatedCnn
    from endcap.attributes.openbrand import OpenBrand

    return OpenBrand.load(folder) if field == "brand" else DilatedCnn.load(folder)
