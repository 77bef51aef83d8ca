"""Replay a second week in a built workspace: a judge's verdicts, a changed catalogue, then the flow.

    python -m benchmarks.weekly WORKSPACE DRAW.txt VERDICTS.json OTHER.jsonl.gz

The verdicts (see benchmarks.acceptance) are typed into the round's sheets and published. Of the products,
5% change: a third of those leave, a third are retitled, and a third are new, taken from OTHER. The
workspace's catalogue must be CSV or JSON Lines; it is left as it is, and week2.jsonl.gz takes its place.
The second round, less what was rejected or dropped, is drawn to week2.txt for the next judge.
"""

import argparse
import json
import os
import subprocess
import time
from pathlib import Path

import pandas as pd

import endcap
from benchmarks.acceptance import judged, write
from endcap import files, params, paths
from endcap.screening import rounds

CHANGED = 0.05
CATALOG = "week2.jsonl.gz"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name in ("workspace", "drawn", "verdicts", "other"):
        parser.add_argument(name, type=lambda path: Path(path).resolve())
    arguments = parser.parse_args()
    os.chdir(arguments.workspace)
    first = rounds.folders(Path())[-1]
    _screen(first, judged(arguments.drawn, arguments.verdicts))
    endcap.publish()
    change_catalog(arguments.other)

    start = time.perf_counter()
    subprocess.run(["endcap", "rebuild"], check=True)
    seconds = round(time.perf_counter() - start)

    before, after = (_sheet(folder / rounds.CHANNELS) for folder in (first, rounds.folders(Path())[-1]))
    wanted = before[before.decision != "reject"]
    kept = wanted.merge(after, on=["channel_id", "slug"])
    result = {"seconds": seconds, "channels_not_rejected": len(wanted), "same_id_and_slug": len(kept)}
    print(json.dumps(result | after.status.value_counts().to_dict()))
    draw_round(rounds.folders(Path())[-1], Path("week2.txt"))


def draw_round(folder: Path, out: Path) -> None:
    channels, products = (
        _sheet(folder / name).rename(columns={"channel_id": "key"})
        for name in (rounds.CHANNELS, rounds.PRODUCTS)
    )
    offered = products[products.decision != "drop"].rename(
        columns={"title": "product_title", "status": "source"}
    )
    channels = channels[channels.status != "rejected"].sample(frac=1)
    write(out, channels, offered[["key", "product_title", "source"]])


def _screen(folder: Path, verdicts: pd.DataFrame) -> None:
    channels, products = _sheet(folder / rounds.CHANNELS), _sheet(folder / rounds.PRODUCTS)
    accepted = verdicts.groupby("title").accepted.first()
    channels["decision"] = channels.title.map(accepted).map({True: "approve", False: "reject"})
    misfits = verdicts[~verdicts.fits].merge(channels[["title", "channel_id"]])
    pair = ["channel_id", "product_id"]
    products.loc[products.set_index(pair).index.isin(misfits.set_index(pair).index), "decision"] = "drop"
    channels.to_csv(folder / rounds.CHANNELS, index=False)
    products.to_csv(folder / rounds.PRODUCTS, index=False)


def change_catalog(other: Path) -> None:
    (source,) = params.load().catalog.sources
    old = pd.read_csv(source) if source.endswith(".csv") else pd.read_json(source, lines=True, dtype=False)
    spare = pd.read_json(other, lines=True, dtype=False)
    third = round(CHANGED / 3 * len(old))
    products = old.sample(frac=1, random_state=0)[third:].reset_index(drop=True)
    products.loc[: third - 1, "title"] += ", New Edition"
    new = spare[~spare.id.isin(old.id)].sample(third, random_state=0)
    pd.concat([products, new]).to_json(CATALOG, orient="records", lines=True)
    files.write_text(paths.PARAMS, params.render(paths.PARAMS, {"catalog": {"sources": [CATALOG]}}))


def _sheet(path: Path) -> pd.DataFrame:
    return pd.read_csv(path, dtype=str, keep_default_na=False)


if __name__ == "__main__":
    main()
