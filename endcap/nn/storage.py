"""A model on disk: a folder with config.json and weights.safetensors."""

from pathlib import Path
from typing import Any

from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from endcap import files
from endcap.errors import EndcapError


def save(folder: Path, model: nn.Module, config: dict[str, Any]) -> None:
    files.write_json(folder / "config.json", config)
    with files.replacing(folder / "weights.safetensors") as scratch:
        save_file({name: tensor.cpu().contiguous() for name, tensor in model.state_dict().items()}, scratch)


def load(folder: Path) -> tuple[dict[str, Any], dict[str, Tensor]]:
    if not (folder / "weights.safetensors").is_file():
        raise EndcapError(f"no trained model in {folder}. Run `dvc repro` in the workspace first.")
    return files.read_json(folder / "config.json"), load_file(folder / "weights.safetensors")
