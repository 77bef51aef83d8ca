"""What the papers' two models share: learning from marked texts, guessing, and storage."""

import math
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, Self

import pandas as pd
from torch import Tensor, nn

from endcap.attributes.examples import Field, locate, texts
from endcap.nn import storage, training
from endcap.nn.batching import predict
from endcap.settings import Training
from endcap.tracking import Curve

FEWEST_VALIDATIONS = 4
MOST_VALIDATION_ROWS = 2000


class Marked(NamedTuple):
    text: str
    places: list[tuple[int, int]]  # Where the value is; none if the text lacks it.


class Guess(NamedTuple):
    value: str
    choice: float
    presence: float


class Network(nn.Module, ABC):
    field: ClassVar[Field]
    config: dict[str, Any]  # The constructor's arguments.

    @abstractmethod
    def losses(self, batch: list[Marked]) -> Tensor:
        """One for each text."""

    @abstractmethod
    def read(self, batch: list[str]) -> list[Guess]: ...

    def fit(self, examples: pd.DataFrame, settings: Training, patience: int | None, warm: bool) -> Curve:
        """Learn from the train part, and keep the weights with the lowest loss on the validation part."""
        labelled = examples[examples["label"] != ""]
        rows = self._marked(labelled[labelled["part"] == "train"])
        held_out = self._marked(labelled[labelled["part"] == "validation"].head(MOST_VALIDATION_ROWS))

        def validate() -> float:
            losses = predict(self, held_out, lambda batch: self.losses(batch).tolist(), _length)
            return -math.fsum(losses) / len(losses)

        epochs = min(settings.epochs, settings.steps * settings.batch_size // max(1, len(rows)))
        return training.train(
            self,
            rows,
            lambda batch: self.losses(batch).mean(),
            _length,
            settings,
            label=f"training the {self.field} network",
            validate=validate if held_out else None,
            validations=max(FEWEST_VALIDATIONS, epochs),
            patience=patience,
            warm=warm,
        )

    def guess(self, products: pd.DataFrame) -> pd.DataFrame:
        found = predict(self, texts(products, self.field), self.read, len)
        return pd.DataFrame(found, products.index, Guess._fields).assign(plain=False)

    def save(self, folder: Path) -> None:
        storage.save(folder, self, self.config)

    @classmethod
    def load(cls, folder: Path) -> Self:
        config, weights = storage.load(folder)
        model = cls(**config)
        model.load_state_dict(weights)
        return model.eval()

    def _marked(self, examples: pd.DataFrame) -> list[Marked]:
        pairs = zip(examples["label"].tolist(), texts(examples, self.field), strict=True)
        return [Marked(content, locate(label, content)) for label, content in pairs]


def _length(row: Marked) -> int:
    return len(row.text)
