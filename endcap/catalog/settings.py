"""The `catalog` and `split` sections of params.yaml."""

from pydantic import Field

from endcap.settings import Settings


class CatalogSettings(Settings):
    """What to read."""

    sources: list[str] = Field(default=["data/sample/catalog.csv"], min_length=1)
    """Paths or URLs. Several files make one catalogue."""
    channels: str | None = None
    """The shop's own channels, if it has any: a table with title, product_id and optionally channel_id."""


class SplitSettings(Settings):
    pass
