"""One row of a file as one product."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from endcap import text
from endcap.catalog import cleaning, names, prices, values
from endcap.catalog.cleaning import as_text, plain, tidy
from endcap.catalog.columns import Layout, key, keys
from endcap.catalog.flags import Flags
from endcap.catalog.settings import CatalogSettings
from endcap.catalog.source import is_url, past_limit

Product = dict[str, Any]  # Only the fields that have a value.

LONGEST_TITLE = 2_000
_ROUNDED = re.compile(r"\d[.,]\d+E\+\d\d")  # What Excel makes of a long number.
_BRAND, _MPN, _BARCODE = map(keys, (names.BRAND_ATTRIBUTES, names.MPN_ATTRIBUTES, names.BARCODE_ATTRIBUTES))
_UNLISTED = {*_BARCODE, *keys(names.IGNORED_ATTRIBUTES)}
_EMPTY: tuple[object, ...] = ("", None, [])
_FLAGS = ("in_stock", "quantity", "published", "status", "visibility", "withdrawn", "oversell")


class Converter:
    """Turns rows of one layout into products. `folder` is where their image files are, if anywhere."""

    def __init__(self, layout: Layout, settings: CatalogSettings, folder: Path | None, flags: Flags) -> None:
        self.layout, self.limits, self.folder = layout, settings.limits, folder
        self.brand: Callable[[str], str] = lru_cache(maxsize=100_000)(
            lambda name: cleaning.brand(plain(name), settings.placeholder_brands)
        )
        cleaners: dict[str, Callable[[Any], Any]] = {
            **dict.fromkeys(("title", "ocr_text", "age", "gender", "season"), plain),
            "brand": lambda value: self.brand(as_text(value)),
            **dict.fromkeys(("id", "shop_id") if layout.shop == "woocommerce" else (), _whole_number),
            "mpn": _part_number,
            "sku": lambda value: tidy(value).removeprefix("'"),  # Shopify marks numbers as text so.
            "category": partial(values.category, shop=layout.shop),
            "description": _woocommerce_text if layout.shop == "woocommerce" else values.description,
            "features": values.features,
            "attributes": lambda value: list(values.attributes(value)),
            "price": prices.figure,
            "image_url": values.images,
            "images": values.images,
            "tags": _tags,
            "variants": lambda value: [item for item in values.items(value) if isinstance(item, dict)],
        }
        self.steps: list[tuple[str, str, Callable[[Any], Any]]] = [
            (
                field,
                column,
                partial(flags.read, field, column, layout.shop)
                if field in _FLAGS
                else cleaners.get(field, tidy),
            )
            for field, columns in layout.columns.items()
            for column in columns
        ]

    def __call__(self, record: dict[str, Any]) -> Product:
        product: Product = {}
        for field, column, clean in self.steps:
            cell = record[column]
            if field in product or cell in _EMPTY:
                continue
            if type(cell) is str and len(cell) > self.limits.field_characters:
                raise past_limit(f"has too long a field in {column!r}", "field_characters", self.limits)
            if (value := clean(cell)) or value is False:
                product[field] = value
        if "tags" in self.layout.columns:
            product.setdefault("tags", "")
        if "attributes" in product or self.layout.attribute_pairs:
            paired = [
                (plain(record[name]), plain(record[cell])) for name, cell in self.layout.attribute_pairs
            ]
            self._add_attributes(product, product.get("attributes", []) + paired)
        if "images" in product or "image_url" in product:
            self._add_images(product, product.pop("image_url", []), product.pop("images", []))
        if "variants" in product:
            _add_nested_variants(product, record)
        self._add_availability(product)
        if "id" not in product and "sku" in product:
            product["id"] = product["sku"]
        return product

    def _add_attributes(self, product: Product, pairs: Iterable[tuple[str, str]]) -> None:
        named, listed = {}, []
        for name, value in pairs:
            if value:
                named[name_key := key(name)] = value
                if name_key not in _UNLISTED:
                    listed.append(f"{name}: {value}" if name else value)
        product["attributes"] = listed
        for field, usual, clean in (("brand", _BRAND, self.brand), ("mpn", _MPN, _part_number)):
            for name in usual:
                if name in named and field not in product and (value := clean(named[name])):
                    product[field] = value
        product.setdefault("barcode", " ".join(named[name] for name in _BARCODE if name in named))

    def _add_images(self, product: Product, addresses: list[str], others: list[str]) -> None:
        if address := next(filter(is_url, addresses + others), ""):
            product["image_url"] = address
        if self.folder is not None:
            local = [name.replace("\\", "/") for name in others if "//" not in name]
            product["images"] = [(self.folder / name).as_posix() for name in local]

    def _add_availability(self, product: Product) -> None:
        is_shown = product.get("status", True) and product.get("visibility", True)
        product["published"] = product.get("published", True) and is_shown and not product.get("withdrawn")
        if "in_stock" not in product and "quantity" in product:
            untracked = "tracker" in self.layout.columns and "tracker" not in product
            product["in_stock"] = product["quantity"] or product.get("oversell", False) or untracked


def fault(product: Product) -> str:
    """Why a product can't be used, if it can't."""
    title = product.get("title", "")
    if not text.WORD.search(title):
        return "no title"
    if "id" not in product and title.rstrip(":").casefold() in ("total", "totals", "grand total", "合计"):
        return "a row of totals"
    if cleaning.is_script(title):
        return "script as title"
    if len(title) > LONGEST_TITLE:
        return "title too long"
    if _ROUNDED.fullmatch(product.get("id", "")):
        return "id rounded by a spreadsheet"
    return ""


def _whole_number(value: Any) -> str:
    return tidy(value).removesuffix(".0")  # As pandas saves it.


def _part_number(value: Any) -> str:
    number = plain(value)
    return "" if text.key(number) in cleaning.NOT_A_VALUE or _ROUNDED.fullmatch(number) else number


def _woocommerce_text(value: Any) -> str:
    return plain(as_text(value).replace("\\n", " "))  # Its exporter writes line breaks as two characters.


def _tags(value: Any) -> str:
    """As WooCommerce writes them."""
    if isinstance(value, list):
        return ", ".join(tidy(tag).replace(",", "\\,") for tag in value)
    return as_text(value).strip()


def _add_nested_variants(product: Product, record: dict[str, Any]) -> None:
    """Shopify's products.json."""
    variants = product.pop("variants")
    product["figures"] = [prices.figure(variant.get("price")) for variant in variants]
    product["in_stock"] = any(variant.get("available", True) for variant in variants)
    product["published"] = bool(record.get("published_at", True))
