"""Write scene titles for every product."""

import pandas as pd

from endcap import files, gates, paths, shards, tables, tracking
from endcap.nn import runtime
from endcap.params import Params
from endcap.scenes.generator import Generator

MODEL = paths.MODELS / "generator"


def main(params: Params) -> None:
    generated = shards.apply("generate", write_titles, params, tables.read("items", ["id", "text"]))

    suite = {
        "a product gets a title once": gates.unique("id", "title"),
        "no title is empty": gates.filled("title"),
        "scores are probabilities": gates.between("score", 0, 1),
    }
    gates.check("generate", generated, suite)
    tables.write("generated", generated)
    titles = set(generated.title)
    novel = titles - set(files.read_json(MODEL / "config.json")["options"]["titles"])
    tracking.write_metrics(
        "generate", {"products": generated.id.nunique(), "titles": len(titles), "novel": len(novel)}
    )


def write_titles(params: Params, items: pd.DataFrame) -> pd.DataFrame:
    runtime.configure(params.runtime)
    return Generator.load(MODEL).suggest(items, params.generate.beams, params.generate.min_score)
