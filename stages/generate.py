"""Write scene titles for every product."""

import pandas as pd

from endcap import files, gates, paths, shards, tables, tracking
from endcap.nn import runtime
from endcap.params import Params
from endcap.scenes import title_log
from endcap.scenes.generator import Generator

MODEL = paths.MODELS / "generator"


def main(params: Params) -> None:
    settings = params.generate
    recipe = params.backbone, params.pretrain, params.generator, settings.beams, settings.min_score
    items = title_log.inputs(tables.read("items", ["id", "text"]), recipe)
    kept = title_log.carried(items, settings.weekly_products)
    asked = items[~items.id.isin(kept.id)]
    log = title_log.joined(kept, asked, shards.apply("generate", write_titles, params, asked))
    generated = log.loc[log.title.notna(), ["id", "title", "score"]]

    suite = {
        "a product gets a title once": gates.unique("id", "title"),
        "no title is empty": gates.filled("title"),
        "scores are probabilities": gates.between("score", 0, 1),
    }
    gates.check("generate", generated, suite)
    tables.write("generated", generated)
    with files.replacing(title_log.FILE) as scratch:
        log.to_parquet(scratch, index=False)
    titles = set(generated.title)
    novel = titles - set(files.read_json(MODEL / "config.json")["options"]["titles"])
    tracking.write_metrics(
        "generate", {"products": generated.id.nunique(), "titles": len(titles), "novel": len(novel)}
    )


def write_titles(params: Params, items: pd.DataFrame) -> pd.DataFrame:
    runtime.configure(params.runtime)
    return Generator.load(MODEL).write(items, params.generate.beams, params.generate.min_score)
