"""A trained network as an ONNX graph, which runs without PyTorch."""

import logging
import tempfile
import warnings
from pathlib import Path
from typing import Any

import torch
from onnxruntime.quantization import quantize_dynamic
from torch import Tensor, nn


def int8(model: nn.Module, example: tuple[Tensor, ...], dynamic_shapes: tuple[Any, ...]) -> bytes:
    """The graph's inputs are named as `forward`'s arguments are."""
    logging.disable(logging.WARNING)  # Both steps give advice that no user can act on.
    try:
        with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
            full, small = Path(folder, "float.onnx"), Path(folder, "int8.onnx")
            torch.onnx.export(model, example, full, dynamic_shapes=dynamic_shapes, dynamo=True, verbose=False)
            quantize_dynamic(full, small, ["MatMul", "Gather"], per_channel=True, reduce_range=True)
            return small.read_bytes()
    finally:
        logging.disable(logging.NOTSET)
