"""Learn brands from the products that have one, and write OpenBrand's three splits."""

from endcap import tables
from endcap.attributes import paper_splits
from endcap.attributes.stage import train_field
from endcap.params import Params


def main(params: Params) -> None:
    train_field("brand", params)
    products = tables.read("products", ["id", "brand", "category"])
    tables.write("brand_splits", paper_splits.assign(products, tables.read("splits")))
