"""Gates that compare a build with the one before: its feed before training, its channels before a round."""

import os
from contextlib import chdir
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from endcap import files, gates, params, paths, text
from endcap.errors import EndcapError
from endcap.params import Params
from endcap.weekly import state

FEED, COVERAGE = "feed_drift", "coverage_drift"
COLUMNS = (
    "brand",
    "mpn",
    "category",
    "description",
    "features",
    "attributes",
    "price",
    "image_url",
    "images",
    "ocr_text",
)
SMALL_LOSS = 5  # Allowed whatever its share, or a small shop would fail by chance.
RARE = 0.1  # A column that fewer products fill may come and go.
IDS_SAMPLED = 200
ADVICE = "If the change is meant, run `endcap accept` and run again. Limits: `drift` in params.yaml."

Profile = dict[str, Any]
Check = dict[str, Any]


def check_feed(products: pa.Table, settings: Params) -> None:
    count, ids = len(products), products["id"].to_pandas()
    now = {
        "settings": text.digest(repr(settings.catalog.sources)),
        "products": count,
        "on_sale": pc.sum(pc.and_(products["published"], products["in_stock"])).as_py(),
        "filled": {column: _filled(products[column]) / count for column in COLUMNS},
        "ids": sorted(ids.sample(min(count, IDS_SAMPLED), random_state=0)),
    }
    checks = []
    if before := _baseline(FEED, now):
        limit = settings.drift.max_product_loss
        known = int(ids.isin(before["ids"]).sum())
        checks += [
            _holds_up("the number of products", before["products"], count, limit),
            _holds_up("the number of products on sale", before["on_sale"], now["on_sale"], limit),
            _holds_up("the number of known ids in a sample", len(before["ids"]), known, limit),
        ]
        for column, share in now["filled"].items():
            if (earlier := before["filled"].get(column, 0)) >= RARE:
                lowest = _lowest(earlier * count, settings.drift.max_column_loss)
                detail = f"{share:.0%} of products have one, against {earlier:.0%} last time"
                checks.append(_check(f"the {column} column is still filled", share * count >= lowest, detail))
    _conclude(FEED, now, checks, "Check the shop's export.")


def check_coverage(
    products: int, members: pd.DataFrame, cluster_of_pair: pd.Series, settings: Params
) -> None:
    now: Profile = {
        "settings": text.digest(repr(settings.model_dump(exclude={"drift", "publish", "schedule"}))),
        "products": products,
        "channels": members.key.nunique(),
        "covered": members.product_id.nunique(),
        "largest_cluster": float(max(cluster_of_pair.value_counts(normalize=True), default=0)),
    }
    checks = []
    if before := _baseline(COVERAGE, now):
        # A smaller catalogue has passed the feed's gate, and needs no second acceptance.
        scale, limit = min(1, products / max(1, before["products"])), settings.drift.max_channel_loss
        largest, earlier = now["largest_cluster"], before["largest_cluster"]
        checks += [
            _holds_up("the number of channels", before["channels"], now["channels"], limit, scale),
            _holds_up("the number of products in channels", before["covered"], now["covered"], limit, scale),
            _check(
                "no cluster is swallowing the rest",
                largest <= earlier + settings.drift.max_cluster_gain,
                f"the largest has {largest:.0%} of the product-title pairs, against {earlier:.0%} last time",
            ),
        ]
    _conclude(COVERAGE, now, checks, "data/removals.csv says why products and channels were left out.")


def accept(workspace: Path | str = Path()) -> list[str]:
    """Make what a drift gate has just refused the new normal. Returns those gates' names."""
    params.load(Path(workspace))  # Only a workspace has one.
    with chdir(workspace):
        refused = [gate for gate in (FEED, COVERAGE) if _has_failed(gate) and _refused(gate).exists()]
        if not refused:
            raise EndcapError("no drift gate has failed, so there is nothing to accept.")
        for gate in refused:
            _refused(gate).replace(_passed(gate))
    return refused


def _baseline(gate: str, now: Profile) -> Profile | None:
    """What last passed with these settings, or else last week's. Experiments aren't judged."""
    if "DVC_EXP_BASELINE_REV" in os.environ:
        return None
    last_passed, last_week = (
        files.read_json(path) if path.exists() else None
        for path in (_passed(gate), state.earlier(_output(gate)))
    )
    return last_passed if last_passed and last_passed["settings"] == now["settings"] else last_week


def _conclude(gate: str, now: Profile, checks: list[Check], advice: str) -> None:
    files.write_json(_refused(gate), now)
    gates.conclude(gate, checks, f"{advice} {ADVICE}")
    if "DVC_EXP_BASELINE_REV" not in os.environ:
        _refused(gate).replace(_passed(gate))
    files.write_json(_output(gate), now)


def _holds_up(what: str, before: int, now: int, max_loss: float, scale: float = 1) -> Check:
    return _check(
        f"{what} holds up", now >= _lowest(before * scale, max_loss), f"{now:,}, against {before:,} last time"
    )


def _lowest(before: float, max_loss: float) -> float:
    return before - max(SMALL_LOSS, max_loss * before)


def _check(claim: str, passed: bool, detail: str) -> Check:
    return {"check": claim, "passed": bool(passed), "detail": detail}


def _filled(column: pa.ChunkedArray) -> int:
    if pa.types.is_large_list(column.type):
        column = pc.list_value_length(column)
    elif pa.types.is_large_string(column.type):
        column = pc.binary_length(column)
    return int(pc.sum(pc.greater(column, 0), min_count=0).as_py())


def _has_failed(gate: str) -> bool:
    result = paths.GATE_RESULTS / f"{gate}.json"
    return result.exists() and not files.read_json(result)["passed"]


def _output(gate: str) -> Path:
    return paths.METRICS / f"{gate}.json"


def _passed(gate: str) -> Path:
    return paths.CACHE / "drift" / f"{gate}.passed.json"


def _refused(gate: str) -> Path:
    return paths.CACHE / "drift" / f"{gate}.refused.json"
