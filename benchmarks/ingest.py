"""Time ingest and split against pandas.read_json(lines=True) with the same cleaning.

    python -m benchmarks.ingest DATA_FOLDER --lines 100000

The input is general-store in the layout of Amazon's 2018 edition, repeated with new ids and titles.
"""

import argparse
import gzip
import json
import multiprocessing
import os
import resource
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice
from pathlib import Path
from typing import Any

CATALOG = "amazon.jsonl"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder that holds catalog/general-store.jsonl.gz")
    parser.add_argument("--lines", type=int, default=100_000)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        _enlarge(arguments.data / "catalog/general-store.jsonl.gz", Path(folder, CATALOG), arguments.lines)
        for work in (with_endcap, with_pandas):
            # A process each, so that both pay for their imports and have their own peak memory.
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                print(json.dumps(process.submit(_measure, work, folder).result()))


def with_endcap() -> int:
    from endcap import tables
    from endcap.catalog.settings import CatalogSettings
    from endcap.params import Params
    from stages import ingest, split

    params = Params(catalog=CatalogSettings(sources=[CATALOG]))
    ingest.main(params)
    split.main(params)
    return len(tables.read("splits", ["id"]))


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
    suite = {"rows": gates.rows(), "ids": gates.unique("id"), "titles": gates.filled("title")}
    gates.check("pandas", products[["id", "title"]], suite)
    tables.write("products", products)
    tables.write("splits", splits.assign(products, SplitSettings()))
    return len(products)


def _measure(work: Callable[[], int], folder: str) -> dict[str, str | float]:
    os.chdir(folder)
    start = time.perf_counter()
    products = work()
    usage = resource.getrusage(resource.RUSAGE_SELF)
    return {
        "reader": work.__name__.removeprefix("with_"),
        "products": products,
        "seconds": round(time.perf_counter() - start, 1),
        "cpu_seconds": round(usage.ru_utime + usage.ru_stime, 1),
        "peak_megabytes": usage.ru_maxrss // 1024,
    }


def _enlarge(source: Path, target: Path, lines: int) -> None:
    def rows() -> Iterator[dict[str, Any]]:
        for copy in count():
            with gzip.open(source, "rt", encoding="utf-8") as file:
                yield from (_as_amazon(json.loads(line), copy) for line in file)

    with target.open("w", encoding="utf-8") as file:
        file.writelines(json.dumps(row) + "\n" for row in islice(rows(), lines))


def _as_amazon(product: dict[str, Any], copy: int) -> dict[str, Any]:
    return {
        "asin": f"{product['id']}-{copy}",
        "title": f"{product['title']} {copy}",
        "brand": product.get("brand", ""),
        "category": product.get("category", "").split(" > "),
        "description": [product.get("description", "")],
        "feature": product.get("features", []),
        "price": f"${product['price']}" if "price" in product else "",
        "imageURLHighRes": [product["image_url"]] if "image_url" in product else [],
    }


if __name__ == "__main__":
    main()
