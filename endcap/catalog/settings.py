"""The `catalog` and `split` sections of params.yaml."""

from typing import Literal

from pydantic import Field

from endcap.settings import Settings

Mappable = Literal[
    "id", "title", "brand", "mpn", "category", "description", "features", "attributes", "price", "in_stock",
    "published", "image_url", "images", "ocr_text", "age", "gender", "season", "sku", "tags",
]  # fmt: skip
Encoding = str | dict[str, str]  # Of every file, or of some by name.


class Limits(Settings):
    """A file past one of these is refused."""

    line_characters: int = Field(default=32_000_000, ge=1)
    field_characters: int = Field(default=2_000_000, ge=1, lt=2**31)
    file_megabytes: int = Field(default=50_000, ge=1)
    """After decompression."""
    unstreamed_megabytes: int = Field(default=1_000, ge=1)
    """For JSON arrays and workbooks, which are held in memory."""
    expansion: int = Field(default=250, ge=1)
    """Decompressed size over compressed size."""


class CatalogSettings(Settings):
    """What to read."""

    sources: list[str] = Field(default=["data/sample/catalog.csv"], min_length=1)
    """Paths or URLs. Several files make one catalogue."""
    channels: str | None = None
    """The shop's own channels, if it has any: a table with title, product_id and optionally channel_id."""
    columns: dict[Mappable, str] = Field(default={})
    """Columns with unusual names, such as {title: Article text}. An empty name leaves a field out."""
    encoding: Encoding = "utf-8-sig"
    """Of CSV and JSON files, such as cp1252, gb18030 or utf-16; or one for each file: {old.csv: cp1252}."""
    decimal_mark: Literal["auto", ".", ","] = "auto"
    """Decides what a price like 1.250 means. auto goes by the file's other prices."""
    sheet: str | None = None
    """The sheet to read, if a workbook has products on several."""
    placeholder_brands: list[str] = Field(default=[])
    """Brands that mean "no brand", besides the usual ones such as Unknown and Generic."""
    flag_words: dict[str, bool] = Field(default={})
    """Your own words for in stock or published, and their opposites, such as {On hold: false}."""
    max_bad_share: float = Field(default=0.3, ge=0, le=1)
    """The gate fails if more of a file's rows are unusable. Duplicates don't count."""
    bad_rows_allowed: int = Field(default=5, ge=0)
    """So many unusable rows pass whatever their share, so that a small shop isn't refused."""
    limits: Limits = Limits()


class SplitSettings(Settings):
    """Held-out products, chosen by a hash of the title. Changing these moves products between splits."""

    extraction_validation: float = Field(default=0.1, gt=0, lt=0.5)
    extraction_test: float = Field(default=0.2, gt=0, lt=0.5)
    scenes_validation: float = Field(default=0.1, gt=0, lt=0.5)
    scenes_test: float = Field(default=0.1, gt=0, lt=0.5)
