"""What every section of params.yaml is built from."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field


class Settings(BaseModel):
    """A field's docstring becomes its comment in params.yaml."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, use_attribute_docstrings=True)


class Training(Settings):
    steps: int = Field(ge=1)
    """Most updates, whatever the catalogue's size."""
    epochs: int = Field(ge=1)
    """Most passes over the rows; a small catalogue stops here."""
    batch_size: int = Field(ge=2)
    learning_rate: float = Field(gt=0)


class Runtime(Settings):
    """Where and how models run."""

    seed: int = Field(default=0, ge=0)
    device: Literal["auto", "cpu", "cuda"] = "auto"
    """auto takes a CUDA GPU if there is one."""
    precision: Literal["auto", "float32"] = "auto"
    """auto computes in bfloat16 where the hardware has it."""
