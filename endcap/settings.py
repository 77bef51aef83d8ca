"""What every section of params.yaml is built from."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field


class Settings(BaseModel):
    """A field's docstring becomes its comment in params.yaml."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, use_attribute_docstrings=True)


class Training(Settings):
    """Stops at `steps` updates or `epochs` passes, whichever comes first."""

    steps: int = Field(ge=1)
    epochs: int = Field(ge=1)
    batch_size: int = Field(ge=2)
    learning_rate: float = Field(gt=0)


class Runtime(Settings):
    """Where and how models run."""

    seed: int = Field(default=0, ge=0)
    device: Literal["auto", "cpu", "cuda"] = "auto"
    """auto takes a CUDA GPU if there is one."""
    precision: Literal["auto", "float32"] = "auto"
    """auto computes in bfloat16 where the hardware has it. Other x86 processors answer in int8."""


class ShardSettings(Settings):
    """Reading images, extracting, generating and scoring go shard by shard, and resume after a crash."""

    rows: int = Field(default=16_000, ge=1)
    scheduler: str | None = None
    """A Dask scheduler to run the shards on, such as tcp://10.0.0.5:8786."""
