"""Review sheets, decisions, releases and shop import files."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from endcap.screening.publishing import publish, rollback
    from endcap.screening.summary import overview

__all__ = ["overview", "publish", "rollback"]
_MODULES = {"overview": "summary", "publish": "publishing", "rollback": "publishing"}


def __getattr__(name: str) -> Any:
    # Every process imports this package for its settings, and few need the rest.
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_MODULES[name]}"), name)
