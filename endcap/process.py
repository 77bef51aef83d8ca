"""Settings for the processes that Endcap owns: its commands and stages."""

import atexit
import gc


def collect_less() -> None:
    """Sweeping the libraries' objects, as they load and again at exit, takes seconds."""
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
