"""Shopify, WooCommerce and others give each variant and image a row. They fold into their product."""

import re
from collections.abc import Iterable, Iterator

from endcap.catalog.product import Product

_BY_POSITION = ("bigcommerce", "squarespace")  # Only its place below a product says whose a variant is.
SHOPS = ("shopify", "woocommerce", "wix", "magento", "shopware", "square", *_BY_POSITION)
_VARIANT_TYPES = re.compile("variation|^(variant|sku|rule|image|video)$", re.I)


def fold(rows: list[Product]) -> Iterator[Product]:
    """The products, and the variants whose product is missing, marked `orphan`."""
    _group_by_position(rows)
    parents: dict[str, Product] = {}
    children = []
    for row in sorted(rows, key=_precedence):
        references = _references(row)
        if _is_variant(row) or row.get("group") in parents:
            children.append(row)
        else:
            for reference in references:
                parents.setdefault(reference, row)
            row["children"] = []
    for child in children:
        if parent := parents.get(child.get("group") or child.get("parent", "")):
            parent["children"].append(child)
        else:
            yield child | {"orphan": True}
    for row in rows:
        if "children" in row:
            yield _merge(row, row.pop("children"))


def _group_by_position(rows: list[Product]) -> None:
    line = 0
    for row in rows:
        if row["shop"] in _BY_POSITION:
            if not _is_variant(row) and ("title" in row or "type" in row):
                line = row["line"]
            row["group"] = f"line {line}"


def _precedence(row: Product) -> tuple[bool, bool, bool, list[str]]:
    """Some exports repeat the title on every row. The fullest then stands for the product."""
    content = [str(row.get(field, "")) for field in ("sku", "title", "price", "image_url", "id")]
    return "variant_mark" in row, "description" not in row, "brand" not in row, content


def _is_variant(row: Product) -> bool:
    return bool(_VARIANT_TYPES.search(row.get("type", ""))) or ("group" in row and "title" not in row)


def _references(row: Product) -> list[str]:
    """What variants may call this product."""
    if "group" in row:
        return [row["group"]]
    return [prefix + row[field] for prefix, field in (("id:", "shop_id"), ("", "sku")) if field in row]


def _merge(product: Product, variants: list[Product]) -> Product:
    if not variants:
        return product
    # WooCommerce can switch single variations off; Shopify's variant rows leave the flag empty.
    offered = [variant for variant in variants if variant["published"]]
    stock = _values("in_stock", offered if "group" not in product else [product, *offered])
    if stock:
        product["in_stock"] = any(stock)
    product["figures"] = _values("price", [product, *offered])
    product["aliases"] = _values("sku", variants) + _values("shop_id", variants)
    for field in ("image_url", "mpn"):
        if found := _values(field, [product, *variants]):
            product[field] = found[0]
    return product


def _values(field: str, rows: Iterable[Product]) -> list[object]:
    return [row[field] for row in rows if field in row]
