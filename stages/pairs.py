"""Gather the known product-title pairs: the shop's channels, approvals and matched scenes."""

from endcap import gates, tables, tracking
from endcap.params import Params
from endcap.scenes.pairs import known_pairs


def main(params: Params) -> None:
    scenes, matches, shop, feedback = map(tables.read, ("scenes", "matches", "shop_channels", "feedback"))
    pairs = known_pairs(scenes, matches, shop, feedback, params.pairs)
    pairs = pairs[pairs.product_id.isin(tables.read("items", ["id"]).id)]

    suite = {
        "a pair occurs once": gates.unique("key", "product_id"),
        "every pair has a title": gates.filled("title"),
        "scores are probabilities": gates.between("score", 0, 1),
    }
    gates.check("pairs", pairs, suite)
    tables.write("pairs", pairs)
    tracking.write_metrics("pairs", {"scenes": pairs.key.nunique(), **pairs.source.value_counts().to_dict()})
