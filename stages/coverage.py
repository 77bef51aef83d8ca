"""Stop before a round opens if the channels have fallen far behind the last build's."""

from endcap import tables, tracking
from endcap.params import Params
from endcap.weekly import drift


def main(params: Params) -> None:
    pairs = tables.read("proposals", ["title", "product_id"]).merge(
        tables.read("clusters", ["title", "cluster"])
    )
    catalog = tables.read("catalog", ["id", "published", "in_stock"])
    on_sale = catalog.id[catalog.published & catalog.in_stock]
    drift.check_coverage(len(on_sale), tables.read("members", ["key", "product_id"]), pairs.cluster, params)

    steps = {"proposed": pairs, "candidates": tables.read("candidates", ["product_id"])}
    tracking.write_metrics(
        "funnel", {step: int(on_sale.isin(rows.product_id).sum()) for step, rows in steps.items()}
    )
