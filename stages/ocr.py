"""Read the text in product images, and keep each product's most relevant lines."""

import pandas as pd

from endcap import gates, paths, shards, spreadsheet, tables, tracking
from endcap.params import Params
from endcap.scenes import ocr


def main(params: Params) -> None:
    products = tables.read("products", ["id", "title", "ocr_text", "images", "image_url"])
    found = shards.apply("ocr", read, params, products)
    side_text = found.loc[found.reason.isna(), ["id", "ocr_text", "side_text"]]
    unreadable = found.loc[found.reason.notna(), ["product_id", "image", "reason"]]

    gates.check(
        "ocr", side_text, {"there are products": gates.rows(), "one row a product": gates.unique("id")}
    )
    tables.write("side_text", side_text)
    spreadsheet.write_csv(paths.DATA / "unreadable_images.csv", unreadable)
    with_text = int((side_text.ocr_text != "").sum())
    tracking.write_metrics("ocr", {"with_text": with_text, "unreadable": len(unreadable)})
    if len(unreadable):
        print(f"{len(unreadable)} images could not be read: see data/unreadable_images.csv")


def read(params: Params, products: pd.DataFrame) -> pd.DataFrame:
    """A row for each product, then one with a `reason` for each unreadable image."""
    lines, unreadable = ocr.read_images(products, params.ocr, paths.CACHE / "ocr")
    best = lines
    if (lines != "").any():  # Most shops have no such text, and need not wait for PyTorch.
        from endcap.nn import backbone, runtime

        runtime.configure(params.runtime)
        best = ocr.best_lines(
            products.title, lines, backbone.pretrained(params.backbone), params.ocr.lines_kept
        )
    return pd.concat([products[["id"]].assign(ocr_text=lines, side_text=best), unreadable])
