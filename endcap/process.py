"""Settings for the processes that Endcap owns: its commands and stages."""

import atexit
import ctypes
import gc
import os
import platform
import sys

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3  # From glibc's malloc.h.


def tune() -> None:
    # Sweeping the libraries' objects, as they load and again at exit, takes seconds.
    gc.set_threshold(200_000)
    atexit.register(_skip_last_sweep)
    # PyTorch compiles a kernel for each shape of batch, and beam search has more than its cache holds.
    os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "8192")
    keep_freed_memory()


def _skip_last_sweep() -> None:
    if "triton" not in sys.modules:  # The ONNX export loads it, and it would list its objects as leaks.
        gc.freeze()


def keep_freed_memory() -> None:
    if platform.libc_ver()[0] == "glibc":  # It would hand each tensor's pages back to the system.
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(M_MMAP_THRESHOLD, 32 << 20)
        mallopt(M_TRIM_THRESHOLD, 512 << 20)


def load_lightgbm_alone() -> None:
    """LightGBM loads scikit-learn if it can, which takes longer than extracting from a few rows."""
    if "sklearn" not in sys.modules:
        sys.modules["sklearn"] = None  # type: ignore[assignment]
        try:
            import lightgbm  # noqa: F401
        finally:
            del sys.modules["sklearn"]
