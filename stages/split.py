"""Put each product in a split for extraction and one for scenes."""

from endcap import gates, tables
from endcap.catalog import splits
from endcap.params import Params

# With fewer products, chance alone can leave a split empty.
ENOUGH_TO_HOLD_OUT = 500


def main(params: Params) -> None:
    table = splits.assign(tables.read("products", ["id", "title"]), params.split)

    sizes = table[["extraction", "scenes"]].apply(lambda parts: parts.value_counts())
    sizes = sizes.reindex(["train", "validation", "test"] if len(table) >= ENOUGH_TO_HOLD_OUT else ["train"])
    suite = {f"no split for {task} is empty": gates.between(task, low=1) for task in sizes}
    advice = "The titles are too few or too alike to learn from. Check them with `endcap inspect FILE`."
    gates.check("split", sizes.fillna(0).reset_index(names="split"), suite, advice)

    tables.write("splits", table)
