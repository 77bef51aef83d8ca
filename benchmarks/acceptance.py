"""Draw a workspace's channels for a blind judge, and score the verdicts.

    python -m benchmarks.acceptance draw WORKSPACE DRAW.txt [--channels 60] [--source discovered]
    python -m benchmarks.acceptance score DRAW.txt VERDICTS.json

The judge sees DRAW.txt alone, and writes for each channel's number:
    {"1": {"scene": true, "title": true, "kinds": 6, "misfits": [3, 7]}}
`kinds` counts the kinds among the products that fit; `misfits` are the numbers of those that don't.
"""

import argparse
import json
import os
from collections.abc import Callable
from pathlib import Path

import pandas as pd

from endcap import files, paths

MIN_FIT, MIN_KINDS = 0.8, 4


def draw(workspace: Path, out: Path, channels: int, source: str | None) -> None:
    topics, members, items = (
        pd.read_parquet(workspace / paths.table(name)) for name in ("channels", "members", "items")
    )
    eligible = topics[topics.source == source] if source else topics
    drawn = eligible.sample(min(channels, len(eligible)))  # A fresh seed each time.
    titles = items.set_index("id").product_title
    write(out, drawn, members.assign(product_title=members.product_id.map(titles)))
    with out.open("a", encoding="utf-8") as file:
        print("\n# The titles of all exported channels", *sorted(topics.title), sep="\n", file=file)


def write(out: Path, topics: pd.DataFrame, members: pd.DataFrame) -> None:
    """What the judge sees, and beside it the rows with what the judge doesn't."""
    topics = topics[["key", "title", "source"]].assign(channel=range(1, len(topics) + 1))
    rows = topics.merge(members.sample(frac=1), on="key", suffixes=("", "_of_product"))
    rows["number"] = rows.groupby("channel").cumcount() + 1
    lines = []
    for (channel, title), listed in rows.groupby(["channel", "title"]):
        lines += [f"## {channel}. {title}", *(f"{r.number} {r.product_title}" for r in listed.itertuples())]
    files.write_text(out, "\n".join([*lines, ""]))
    rows.to_parquet(out.with_suffix(".parquet"))


def judged(drawn: Path, verdicts: Path) -> pd.DataFrame:
    """The drawn products, each with whether it `fits` and whether its channel is `accepted`."""
    rows, answers = pd.read_parquet(drawn.with_suffix(".parquet")), files.read_json(verdicts)
    verdict = rows.channel.map(lambda channel: answers[str(channel)])
    rows["fits"] = [number not in said["misfits"] for number, said in zip(rows.number, verdict, strict=True)]
    sound = verdict.map(lambda said: said["scene"] and said["title"] and said["kinds"] >= MIN_KINDS)
    return rows.assign(accepted=sound & (rows.groupby("channel").fits.transform("mean") >= MIN_FIT))


def score(drawn: Path, verdicts: Path) -> None:
    rows = judged(drawn, verdicts)
    for source, part in [("all", rows), ("first 60", rows[rows.channel <= 60]), *rows.groupby("source")]:
        channels = part.drop_duplicates("channel")
        result = {
            "source": source,
            "channels": len(channels),
            "accepted": int(channels.accepted.sum()),
            "products": len(part),
            "fit": round(part.fits.mean(), 3),
            "fitting_from_generator": round((part.source_of_product[part.fits] == "generated").mean(), 3),
        }
        print(json.dumps(result))


def draw_or_score(usage: str, draw: Callable[[Path], None], score: Callable[[Path, Path], None]) -> None:
    """The command line of the other judged benchmarks."""
    parser = argparse.ArgumentParser(description=usage, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("workspace", type=Path)
    parser.add_argument("files", nargs="+", type=lambda path: Path(path).resolve())
    arguments = parser.parse_args()
    os.chdir(arguments.workspace)
    if len(arguments.files) == 1:
        draw(*arguments.files)
    else:
        score(*arguments.files)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    commands = parser.add_subparsers(required=True)
    for run, names in ((draw, ["workspace", "out"]), (score, ["drawn", "verdicts"])):
        command = commands.add_parser(run.__name__)
        command.set_defaults(run=run)
        for name in names:
            command.add_argument(name, type=Path)
        if run is draw:
            command.add_argument("--channels", type=int, default=60)
            command.add_argument("--source", choices=["shop", "starter", "discovered"])
    arguments = vars(parser.parse_args())
    arguments.pop("run")(**arguments)


if __name__ == "__main__":
    main()
