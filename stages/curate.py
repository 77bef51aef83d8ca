"""Shape the candidates into channels, and record why anything was left out."""

import pandas as pd

from endcap import gates, paths, spreadsheet, tables, tracking
from endcap.params import Params
from endcap.quality.curation import curate
from endcap.quality.shape import shape, shape_suite

READ = ["id", "title", "brand", "category", "in_stock", "published"]


def main(params: Params) -> None:
    scenes, topics, refusals = tables.read("scenes"), tables.read("topics"), tables.read("refusals")
    catalog = tables.read("catalog", READ).merge(tables.read("items", ["id", "name"]), on="id")
    unstocked = scenes[~scenes.key.isin(topics.key) & ~scenes.title.isin(refusals.title)]
    topics = pd.concat([topics, unstocked.assign(season="", approved=False)], ignore_index=True)
    channels, members, removals = curate(topics, tables.read("candidates"), catalog, params.curation)
    removals = pd.concat([refusals, removals]).sort_values(["title", "product_id"])

    gates.check("curate", shape(channels, members), shape_suite(params.curation))
    tables.write("channels", channels)
    tables.write("members", members)
    tables.write("removals", removals)
    product_titles = removals.product_id.map(catalog.set_index("id").title)
    spreadsheet.write_csv(paths.DATA / "removals.csv", removals.assign(product=product_titles))
    counts = {f"{source}_channels": count for source, count in channels.source.value_counts().items()}
    counts |= {f"{source}_products": count for source, count in members.source.value_counts().items()}
    tracking.write_metrics("curate", {"channels": len(channels), "products": len(members), **counts})

    own = removals[(removals.product_id == "") & removals.title.isin(scenes.title[scenes.source == "shop"])]
    for scene in own.itertuples():
        print(f'No channel for your scene "{scene.title}": {scene.reason}.')
    if channels.empty:
        print(
            "No channels: the range is too small to fill a scene; data/removals.csv says what each "
            "lacks. Add scenes of your own in data/scenes/, or lower curation.min_products and min_kinds."
        )
