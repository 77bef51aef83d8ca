"""The `brand`, `mpn` and `enrich` sections of params.yaml."""

from typing import Literal

from pydantic import Field

from endcap.settings import Settings, Training


class RankerSettings(Settings):
    """Boosted trees that choose among runs of a product's words."""

    trees: int = Field(default=250, ge=1)
    leaves: int = Field(default=48, ge=2)
    learning_rate: float = Field(default=0.1, gt=0)
    examples: int = Field(default=60_000, ge=1)
    """Most products that the trees learn from."""


class ReaderSettings(Settings):
    """A transformer that gives the ranker a second opinion on doubtful titles, mostly those of new brands."""

    enabled: bool = True
    """Without it the ranker is faster."""
    layers: int = Field(default=3, ge=1)
    """Of the backbone."""
    training: Training = Training(steps=1600, epochs=2, batch_size=32, learning_rate=3e-4)


class OpenBrandSettings(Settings):
    """OpenBrand. Without characters it is OpenTag, and then without attention a BiLSTM-CRF."""

    characters: Literal["cnn", "lstm", "none"] = "cnn"
    attention: bool = True
    crf: bool = True
    glove: str | None = None
    """A GloVe text file. Without one, word vectors start from the backbone's."""
    word_size: int = Field(default=100, ge=1)
    character_size: int = Field(default=30, ge=1)
    hidden_size: int = Field(default=100, ge=1)
    dropout: float = Field(default=0.3, ge=0, lt=1)
    patience: int = Field(default=10, ge=1)
    """Stop after this many epochs without a lower validation loss."""
    training: Training = Training(steps=10_000, epochs=100, batch_size=128, learning_rate=1e-3)


class DilatedCnnSettings(Settings):
    """The character-level dilated CNN."""

    channels: int = Field(default=64, ge=1)
    blocks: int = Field(default=9, ge=1, le=11)
    """Each doubles the dilation; 9 see 1,000 characters."""
    training: Training = Training(steps=3000, epochs=10, batch_size=32, learning_rate=2e-3)


class FieldSettings(Settings):
    precision: float = Field(default=0.97, gt=0, le=1)
    """Fill a cell only where held-out rows are right at least this often."""
    min_f1: float = Field(default=0.6, ge=0, le=1)
    """The stage fails below this held-out F1, given 100 rows to measure it on."""
    max_rows: int = Field(default=150_000, ge=1)
    """Most products to learn from, rare values first."""
    ranker: RankerSettings = RankerSettings()


class BrandSettings(FieldSettings):
    """Learning brands from the products that have one."""

    model: Literal["ranker", "openbrand"] = "ranker"
    reader: ReaderSettings = ReaderSettings()
    openbrand: OpenBrandSettings = OpenBrandSettings()


class MpnSettings(FieldSettings):
    """Learning part numbers from the products that have one."""

    model: Literal["ranker", "dilated_cnn"] = "ranker"
    dilated_cnn: DilatedCnnSettings = DilatedCnnSettings()


class EnrichSettings(Settings):
    """Filling the catalogue's empty cells."""

    min_confidence: float | None = Field(default=None, ge=0, le=1)
    """Replaces the thresholds that training measured."""
