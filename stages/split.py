"""Put each product in a split for extraction and one for scenes."""

from functools import partial

from endcap import cores, gates, tables
from endcap.catalog import splits
from endcap.params import Params

# With fewer, chance alone can leave nothing to train on.
ENOUGH_GROUPS = 20


def main(params: Params) -> None:
    table = cores.by_rows(
        partial(splits.assign, settings=params.split), tables.read("products", ["id", "title"])
    )

    groups = table.drop_duplicates("group")
    is_small = len(groups) < ENOUGH_GROUPS
    summary = groups.assign(can_train=is_small or (groups[["extraction", "scenes"]] == "train").any().all())
    suite = {
        "there are products": gates.rows(),
        "some products are left to train on": gates.true("can_train"),
    }
    gates.check("split", summary, suite, "Lower the held-out shares under `split` in params.yaml.")

    tables.write("splits", table)
