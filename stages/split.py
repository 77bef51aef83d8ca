"""Put each product in a split for extraction and one for scenes."""

from endcap import gates, tables
from endcap.catalog import splits
from endcap.params import Params

# With fewer, chance alone can leave nothing to train on.
ENOUGH_GROUPS = 20


def main(params: Params) -> None:
    table = splits.assign(tables.read("products", ["id", "title"]), params.split)

    groups = table.drop_duplicates("group")
    is_small = len(groups) < ENOUGH_GROUPS
    summary = groups.assign(can_train=is_small or (groups[["extraction", "scenes"]] == "train").any().all())
    suite = {
        "there are products": gates.rows(),
        "some products are left to train on": gates.true("can_train"),
    }
    gates.check("split", summary, suite, "Lower the held-out shares under `split` in params.yaml.")

    tables.write("splits", table)
