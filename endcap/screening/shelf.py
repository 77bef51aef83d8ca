"""The catalogue's products, as screening and publishing need them."""

from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from endcap import paths
from endcap.errors import EndcapError

if TYPE_CHECKING:
    import pandas as pd


class Product(NamedTuple):
    id: str
    title: str
    brand: str
    price: float | None
    image_url: str
    image_file: str
    on_sale: bool
    handle: str
    shop_id: str
    tags: str | None  # None: the shop's export didn't say.


Shelf = dict[str, Product]
COLUMNS = [
    *("id", "title", "brand", "price", "image_url", "images"),
    *("in_stock", "published", "handle", "shop_id", "tags"),
]


def read(workspace: Path, ids: Collection[str] | None = None) -> Shelf:
    import pandas as pd

    path = workspace / paths.table("catalog")
    if not path.is_file():
        raise EndcapError(f"{path} is missing, so stock can't be checked. Run `dvc repro` first.")
    return from_frame(pd.read_parquet(path, columns=COLUMNS), ids)


def from_frame(catalog: pd.DataFrame, ids: Collection[str] | None = None) -> Shelf:
    chosen = catalog if ids is None else catalog[catalog["id"].isin(list(ids))]
    cells = chosen[COLUMNS].astype(object)
    return {
        row.id: Product(
            *(row.id, row.title, row.brand, row.price, row.image_url, next(iter(row.images), "")),
            *(row.in_stock and row.published, row.handle, row.shop_id, row.tags),
        )
        for row in cells.where(cells.notna(), None).itertuples()
    }


def on_sale(shelf: Shelf, ids: Collection[str]) -> list[str]:
    return [id for id in ids if id in shelf and shelf[id].on_sale]
