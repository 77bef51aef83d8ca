"""Give every product a kind, a profile and the text that the scene models read."""

from endcap import gates, tables
from endcap.params import Params
from endcap.scenes import nouns
from endcap.scenes.items import describe
from endcap.scenes.library import starter_scenes

READ = ["id", "title", "brand", "mpn", "category", "attributes", "age", "gender", "season"]


def main(params: Params) -> None:
    catalog = tables.read("catalog", READ).merge(tables.read("side_text", ["id", "side_text"]), on="id")
    splits = tables.read("splits", ["id", "scenes"]).rename(columns={"scenes": "split"})
    known = frozenset(
        nouns.stems(name)[-1] for scene in starter_scenes() for kind in scene.kinds for name in kind.names
    )
    items = describe(catalog, known - nouns.TRAILERS).merge(splits, on="id", how="left")

    suite = {
        "there are products": gates.rows(),
        "one row a product": gates.unique("id"),
        "every product has a kind": gates.filled("kind"),
        "every product is in a split": gates.one_of("split", ["train", "validation", "test"]),
    }
    gates.check("assign_kinds", items, suite)
    tables.write("items", items)
