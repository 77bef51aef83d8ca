"""Brand and part-number extraction."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from endcap.attributes.extractor import extract

__all__ = ["extract"]


def __getattr__(name: str) -> Any:
    # Every process imports this package for its settings, and few need pandas.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from endcap.attributes.extractor import extract

    return extract
