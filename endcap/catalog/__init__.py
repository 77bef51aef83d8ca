"""Reading, cleaning, filtering and splitting a shop's catalogue."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from endcap.catalog.inspection import inspect
    from endcap.catalog.reading import Reading, from_frame, read

__all__ = ["Reading", "from_frame", "inspect", "read"]


def __getattr__(name: str) -> Any:
    # Every process imports this package for its settings, and most never need pandas.
    if name not in __all__:
        raise AttributeError(name)
    module = "inspection" if name == "inspect" else "reading"
    return getattr(importlib.import_module(f"{__name__}.{module}"), name)
