"""Shopify and WooCommerce give each variant and image a row. They fold into their product."""

from collections.abc import Iterable, Iterator

from endcap.catalog.product import Product

SHOPS = ("shopify", "woocommerce", "wix")


def fold(rows: list[Product]) -> Iterator[Product]:
    """The products, and the variants whose product is missing, marked `orphan`. Row order doesn't matter."""
    parents: dict[str, Product] = {}
    children = []
    for row in sorted(rows, key=_precedence):
        references = _references(row)
        if _is_variant(row) or row.get("handle") in parents:
            children.append(row)
        else:
            for reference in references:
                parents.setdefault(reference, row)
            row["children"] = []
    for child in children:
        if parent := parents.get(child.get("handle") or child.get("parent", "")):
            parent["children"].append(child)
        else:
            yield child | {"orphan": True}
    for row in rows:
        if "children" in row:
            yield _merge(row, row.pop("children"))


def _precedence(row: Product) -> tuple[bool, bool, list[str]]:
    """Some exports repeat the title on every row. The fullest then stands for the product."""
    content = [str(row.get(field, "")) for field in ("sku", "title", "price", "image_url", "id")]
    return "description" not in row, "brand" not in row, content


def _is_variant(row: Product) -> bool:
    return "variation" in row.get("type", "") or ("handle" in row and "title" not in row)


def _references(row: Product) -> list[str]:
    """What variants may call this product."""
    if "handle" in row:
        return [row["handle"]]
    return [prefix + row[field] for prefix, field in (("id:", "shop_id"), ("", "sku")) if field in row]


def _merge(product: Product, variants: list[Product]) -> Product:
    if not variants:
        return product
    # WooCommerce can switch single variations off; Shopify's variant rows leave the flag empty.
    offered = [variant for variant in variants if variant["published"]]
    stock = _values("in_stock", offered if "handle" not in product else [product, *offered])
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
