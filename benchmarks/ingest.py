"""Time ingest and split against pandas.read_json(lines=True) with the same cleaning.

    python -m benchmarks.ingest DATA_FOLDER --lines 100000

The input is general-store in the layout of Amazon's 2018 edition, repeated with new ids and titles.
"""

import argparse
import subprocess
import tempfile
from contextlib import chdir
from pathlib import Path
from typing import Any

from benchmarks import scale, timing
from endcap import files, paths

CATALOG = "amazon.jsonl"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "data", type=timing.absolute, help="the folder that holds catalog/general-store.jsonl.gz"
    )
    parser.add_argument("--lines", type=int, default=100_000)
    arguments = parser.parse_args()
    contest(arguments.data, arguments.lines)


def contest(data: Path, lines: int) -> None:
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        scale.write(Path(CATALOG), map(_as_amazon, scale.enlarged(data, lines)))
        for work in ("with_endcap", "with_pandas"):
            timing.python(
                f"ingest {work}", f"from benchmarks import ingest; print(ingest.{work}(), 'products')"
            )


def with_endcap() -> int:
    paths.PARAMS.write_text(f"catalog: {{sources: [{CATALOG}]}}")
    for stage in ("ingest", "split"):
        subprocess.run(["endcap-stage", stage], check=True)
    return int(files.read_json(paths.METRICS / "ingest.json")["products"])


def with_pandas() -> int:
    import pandas as pd

    from endcap import gates, tables, text
    from endcap.catalog import cleaning, prices, splits, values
    from endcap.catalog.settings import SplitSettings

    raw = pd.read_json(CATALOG, lines=True, dtype=False)
    figures = raw.price.map(prices.figure)
    products = pd.DataFrame(
        {
            "id": raw.asin.map(cleaning.tidy),
            "title": raw.title.map(cleaning.plain),
            "brand": raw.brand.map(cleaning.plain).map(cleaning.brand),
            "category": raw.category.map(lambda path: values.category(path, "amazon")),
            "description": raw.description.map(values.description),
            "features": raw.feature.map(values.features),
            "price": figures.map(prices.parse(set(figures), "auto")[0]),
            "image_url": raw.imageURLHighRes.map(lambda urls: next(iter(values.images(urls)), "")),
        }
    )
    products = products[products.title.map(lambda title: bool(text.WORD.search(title)))]
    products = products[~products.title.map(cleaning.is_script)].sort_values("id").drop_duplicates("id")
    content = products.drop(columns="id").assign(
        title=products.title.str.casefold(), features=products.features.map(tuple)
    )
    products = products[~content.duplicated()]
    suite = {"rows": gates.rows(), "ids": gates.unique("id"), "titles": gates.between("length", 1)}
    gates.check("pandas", products[["id"]].assign(length=products.title.str.len()), suite)
    tables.write("products", products)
    tables.write("splits", splits.assign(products, SplitSettings()))
    return len(products)


def _as_amazon(product: dict[str, Any]) -> dict[str, Any]:
    return {
        "asin": product["id"],
        "title": product["title"],
        "brand": product.get("brand", ""),
        "category": product.get("category", "").split(" > "),
        "description": [product.get("description", "")],
        "feature": product.get("features", []),
        "price": f"${product['price']}" if "price" in product else "",
        "imageURLHighRes": [product["image_url"]] if "image_url" in product else [],
    }


if __name__ == "__main__":
    main()
