"""Read the text in product images, and keep each product's most relevant lines."""

from endcap import gates, paths, spreadsheet, tables, tracking
from endcap.nn import backbone, runtime
from endcap.params import Params
from endcap.scenes import ocr


def main(params: Params) -> None:
    runtime.configure(params.runtime)
    products = tables.read("products", ["id", "title", "ocr_text", "images", "image_url"])
    lines, unreadable = ocr.read_images(products, params.ocr, paths.CACHE / "ocr")
    best = ocr.best_lines(products.title, lines, backbone.pretrained(params.backbone), params.ocr.lines_kept)
    side_text = products[["id"]].assign(ocr_text=lines, side_text=best)

    gates.check(
        "ocr", side_text, {"there are products": gates.rows(), "one row a product": gates.unique("id")}
    )
    tables.write("side_text", side_text)
    spreadsheet.write_csv(paths.DATA / "unreadable_images.csv", unreadable)
    tracking.write_metrics("ocr", {"with_text": int((lines != "").sum()), "unreadable": len(unreadable)})
    if len(unreadable):
        print(f"{len(unreadable)} images could not be read: see data/unreadable_images.csv")
