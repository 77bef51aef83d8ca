"""Grow a built general-store workspace, and time each rebuild.

    python -m benchmarks.scale DATA_FOLDER WORKSPACE 300000 1000000

The catalogue is repeated, with a number added to each copy's ids and titles. Each size is a new week: models
carry on from the one before, and titles are generated for the products that are new.
"""

import argparse
import gzip
import json
import os
from collections.abc import Iterable, Iterator
from itertools import count, islice
from pathlib import Path
from typing import Any

import endcap
from benchmarks import timing
from endcap import files, params, paths

CATALOG = Path("enlarged.jsonl")

Product = dict[str, Any]


def enlarged(data: Path, size: int) -> Iterator[Product]:
    def copies() -> Iterator[Product]:
        for copy in count():
            with gzip.open(data / "catalog/general-store.jsonl.gz", "rt", encoding="utf-8") as file:
                for row in map(json.loads, file):
                    yield row | {name: f"{row[name]} {copy}" for name in ("id", "title") if copy}

    return islice(copies(), size)


def write(path: Path, products: Iterable[Product]) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(json.dumps(product) + "\n" for product in products)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=timing.absolute)
    parser.add_argument("workspace", type=Path)
    parser.add_argument("sizes", type=int, nargs="+")
    arguments = parser.parse_args()
    os.chdir(arguments.workspace)
    for size in arguments.sizes:
        endcap.advance()
        write(CATALOG, enlarged(arguments.data, size))
        files.write_text(paths.PARAMS, params.render(paths.PARAMS, {"catalog": {"sources": [str(CATALOG)]}}))
        timing.command(f"dvc repro, {size} products", "dvc", "repro")


if __name__ == "__main__":
    main()
