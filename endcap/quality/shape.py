"""What must hold for every curated channel, measured apart from the code that builds them."""

import pandas as pd

from endcap import gates
from endcap.quality.settings import CurationSettings


def shape(channels: pd.DataFrame, members: pd.DataFrame) -> pd.DataFrame:
    sizes = members.groupby("key").size()
    together = members.merge(members, on="product_id").query("key_x != key_y")
    shared = together.groupby(["key_x", "key_y"]).size().groupby("key_x").max()
    primaries = members.merge(channels, left_on=["key", "product_id"], right_on=["key", "primary_product_id"])
    measures = {
        "products": sizes,
        "kinds": members.groupby("key").kind.nunique(),
        "most_of_a_kind": members.groupby(["key", "kind"]).size().groupby("key").max(),
        "overlap": shared.reindex(sizes.index, fill_value=0) / sizes,
    }
    measured = channels[["key", "title"]].join(pd.DataFrame(measures), on="key")
    return measured.assign(has_primary=channels.key.isin(primaries.key)).drop(columns="key")


def shape_suite(rules: CurationSettings) -> dict[str, gates.Expectation]:
    return {
        "titles differ": gates.unique("title"),
        "a channel has the right number of products": gates.between(
            "products", rules.min_products, rules.max_products
        ),
        "a channel has enough kinds": gates.between("kinds", rules.min_kinds),
        "no kind crowds a channel": gates.between("most_of_a_kind", 1, rules.max_per_kind),
        "channels share few products": gates.between("overlap", 0, rules.max_overlap),
        "the primary product is in its channel": gates.true("has_primary"),
    }
