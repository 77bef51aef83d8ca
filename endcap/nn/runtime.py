"""The device, precision and seed of this process."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import torch

from endcap.errors import EndcapError
from endcap.settings import Runtime


@dataclass
class Hardware:
    device: str = "cpu"
    bfloat16: bool = False
    int8: bool = False  # For answers and frozen layers: what learns stays in float32.


active = Hardware()


def hardware(settings: Runtime) -> Hardware:
    has_gpu = settings.device != "cpu" and torch.cuda.is_available()
    if settings.device == "cuda" and not has_gpu:
        raise EndcapError("runtime.device is cuda, but PyTorch finds no GPU. Set it to auto in params.yaml.")
    if settings.precision == "float32":
        return Hardware("cuda" if has_gpu else "cpu")
    if has_gpu:
        return Hardware("cuda", bfloat16=torch.cuda.is_bf16_supported())
    if torch.cpu._is_avx512_bf16_supported():
        return Hardware(bfloat16=True)
    return Hardware(int8=torch.backends.cpu.get_cpu_capability().startswith("AVX"))


def use_hardware(settings: Runtime) -> None:
    found = hardware(settings)
    active.device, active.bfloat16, active.int8 = found.device, found.bfloat16, found.int8


def configure(settings: Runtime) -> None:
    """For a process of Endcap's own: a caller's program keeps its seeds."""
    use_hardware(settings)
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
