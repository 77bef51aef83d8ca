"""Time each feature through each interface, on a small shop and a large one, and then beside its peers.

    python -m benchmarks.interfaces DATA_FOLDER NEW_FOLDER [--shops sample general-store] [--only STEP...]

Each shop becomes a workspace in NEW_FOLDER. Every step needs `build` to have run, now or before, and `flow`
changes the catalogue.
"""

import argparse
import shutil
from contextlib import chdir
from pathlib import Path

import pandas as pd

import endcap
from benchmarks import ingest, speed, timing, weekly
from endcap import paths
from endcap.weekly.pipeline import Pipeline

ROWS = (10, 10_000)
INGEST_LINES = 1_000_000


def build(data: Path) -> None:
    timing.command("dvc repro, cold", "dvc", "repro")
    timing.command("dvc repro, again", "dvc", "repro")


def channels(data: Path) -> None:
    """Every stage from the feed to the channels that trains nothing, with no cached vectors."""
    stages = Pipeline().stages()
    wanted = [name for name in stages[: stages.index("curate") + 1] if "train" not in name]
    shutil.rmtree(paths.CACHE / "vectors")
    timing.command("channels from trained models", "dvc", "repro", "--force", "--single-item", *wanted)


def commands(data: Path) -> None:
    """On another shop's products."""
    products = pd.read_json(data / "catalog/marketplace.jsonl.gz", lines=True, dtype=False)
    for rows in ROWS:
        products[:rows].to_csv(file := f"new-{rows}.csv", index=False)
        timing.command(f"endcap inspect, {rows} rows", "endcap", "inspect", file)
        for name in ("extract", "suggest"):
            timing.command(f"endcap {name}, {rows} rows", "endcap", name, file, "--out", "found.csv")
            code = f"import endcap, pandas; endcap.{name}(pandas.read_csv({file!r}))"
            timing.python(f"endcap.{name}(), {rows} rows", code)
    timing.command("endcap status", "endcap", "status")


def peers(data: Path) -> None:
    if len(pd.read_parquet(paths.table("items"), columns=["id"])) >= speed.TITLES:
        speed.contests(speed.CONTESTS)
        ingest.contest(data, INGEST_LINES)


def flow(data: Path) -> None:
    weekly.change_catalog(data / "catalog/amazon-titles.jsonl.gz")
    timing.command("endcap rebuild, 5% changed", "endcap", "rebuild")


STEPS = {step.__name__: step for step in (build, channels, commands, peers, flow)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=timing.absolute)
    parser.add_argument("folder", type=timing.absolute)
    parser.add_argument("--shops", nargs="+", default=["sample", "general-store"])
    parser.add_argument("--only", nargs="+", choices=list(STEPS), default=list(STEPS))
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for shop in arguments.shops:
        print(shop, flush=True)
        if not (workspace := arguments.folder / shop).exists():
            endcap.init(workspace, [_catalog(shop, arguments.data)])
        with chdir(workspace):
            for step in arguments.only:
                STEPS[step](arguments.data)


def _catalog(shop: str, data: Path) -> Path:
    return timing.ROOT / "data/sample/catalog.csv" if shop == "sample" else data / f"catalog/{shop}.jsonl.gz"


if __name__ == "__main__":
    main()
