"""The device, precision and seed of this process."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import torch

from endcap.errors import EndcapError
from endcap.settings import Runtime


@dataclass
class _Active:
    device: str = "cpu"
    bfloat16: bool = False


active = _Active()


def configure(settings: Runtime) -> None:
    has_gpu = settings.device != "cpu" and torch.cuda.is_available()
    if settings.device == "cuda" and not has_gpu:
        raise EndcapError("runtime.device is cuda, but PyTorch finds no GPU. Set it to auto in params.yaml.")
    active.device = "cuda" if has_gpu else "cpu"
    supported = torch.cuda.is_bf16_supported() if has_gpu else torch.cpu._is_avx512_bf16_supported()
    active.bfloat16 = settings.precision == "auto" and supported
    random.seed(settings.seed)
    torch.manual_seed(settings.seed)


def autocast() -> torch.autocast:
    return torch.autocast(active.device, dtype=torch.bfloat16, enabled=active.bfloat16)


@contextmanager
def without_denormals() -> Iterator[None]:
    """Tiny gradients slow a processor down. The switch changes all arithmetic, so it must not stay on."""
    torch.set_flush_denormal(True)
    try:
        yield
    finally:
        torch.set_flush_denormal(False)
