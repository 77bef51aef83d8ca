"""The figures of a build, for its report and its summary in Prefect."""

import re
from typing import Any

import pandas as pd

from endcap import files, paths, tables
from endcap.weekly import contests, state

# A label, and the metrics file and entry that count it.
PRODUCT_STEPS = [
    ("Products read", "ingest", "products"),
    ("On sale", "feed_drift", "on_sale"),
    ("Proposed for a scene", "funnel", "proposed"),
    ("Passed quality control", "funnel", "candidates"),
    ("In a channel", "coverage_drift", "covered"),
]
CHANNEL_STEPS = [
    ("Scene titles", "cluster", "titles"),
    ("Clusters", "cluster", "clusters"),
    ("Passed quality control", "quality_control", "topics"),
    ("Channels", "curate", "channels"),
]
REASONS_SHOWN = 10


def funnel(steps: list[tuple[str, str, str]]) -> list[tuple[str, int, float | None]]:
    """Each step's label, count and count last week."""
    return [
        (label, int(now), contests.metrics(file, last_week=True).get(entry))
        for label, file, entry in steps
        if (now := contests.metrics(file).get(entry)) is not None
    ]


def gate_results() -> list[dict[str, Any]]:
    """Failed ones first."""
    results = map(files.read_json, sorted(paths.GATE_RESULTS.glob("*.json")))
    return sorted((result for result in results if result["checks"]), key=lambda result: result["passed"])


def removals() -> dict[str, list[tuple[str, int, str]]]:
    """For each kind of removal, the most common reasons, with their count and an example."""
    rejects = pd.read_csv(paths.DATA / "rejects.csv", dtype="str", keep_default_na=False)
    removed = tables.read("removals")
    titles = tables.read("catalog", ["id", "title"]).set_index("id").title
    products, channels = removed[removed.product_id != ""], removed[removed.product_id == ""]
    return {
        "Rows dropped from the catalogue": _reasons(rejects.reason, rejects.row),
        "Products left out of a channel": _reasons(
            products.reason,
            products.product_id.map(titles).fillna("").astype("str") + " (" + products.title + ")",
        ),
        "Scenes that made no channel": _reasons(channels.reason, channels.title),
    }


def losses(model: str) -> dict[str, list[tuple[float, float]]]:
    """The training loss by step, of this week and of last, where there is a line to draw."""
    now = paths.CURVES / f"{model}.csv"
    curves = {"last": state.earlier(now), "this": now}
    points = {
        week: pd.read_csv(path)[["step", "loss"]].dropna() for week, path in curves.items() if path.exists()
    }
    return {
        week: list(rows.itertuples(index=False, name=None)) for week, rows in points.items() if len(rows) > 1
    }


def _reasons(reasons: pd.Series, examples: pd.Series) -> list[tuple[str, int, str]]:
    # What follows a colon or stands in quotes is particular to one row.
    general = reasons.map(lambda reason: re.sub(r'".*"', "…", reason.partition(":")[0]))
    groups = examples.groupby(general.to_numpy()).agg(["size", "first"]).sort_values("size", ascending=False)
    shown = list(groups[:REASONS_SHOWN].itertuples(name=None))
    others = int(groups["size"][REASONS_SHOWN:].sum())
    return shown + ([("other reasons", others, "")] if others else [])
