"""Promote side text that reads like a scene title to product-title pairs."""

from endcap import gates, tables, tracking
from endcap.nn import runtime
from endcap.params import Params
from endcap.scenes.mining import mine
from endcap.training_run import trained_classifier


def main(params: Params) -> None:
    runtime.configure(params.runtime)
    items = tables.read("items", ["id", "text", "kind"]).rename(columns={"id": "product_id"})
    mined = mine(trained_classifier("miner"), tables.read("phrases").merge(items), params.mine)

    suite = {
        "a pair occurs once": gates.unique("key", "product_id"),
        "every pair has a title": gates.filled("title"),
        "scores are probabilities": gates.between("score", 0, 1),
    }
    gates.check("mine", mined, suite)
    tables.write("mined", mined)
    tracking.write_metrics("mine", {"titles": mined.key.nunique(), **mined.origin.value_counts().to_dict()})
