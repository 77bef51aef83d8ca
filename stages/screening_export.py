"""Write the curated channels as this week's proposal."""

from endcap import gates, tables
from endcap.params import Params
from endcap.screening import proposal, shelf
from endcap.screening.rounds import Limits


def main(params: Params) -> None:
    channels, members = tables.read("channels"), tables.read("members")
    catalog = tables.read("catalog", shelf.COLUMNS)

    listing = channels[["key", "title"]].merge(members[["key", "product_id"]], how="outer")
    listing["on_sale"] = listing["product_id"].isin(catalog["id"][catalog["in_stock"] & catalog["published"]])
    if len(listing):  # Whether there are enough channels is curation's gate.
        suite = {
            "every product is in a channel with a title": gates.filled("title"),
            "every channel has products": gates.filled("product_id"),
            "no channel lists a product twice": gates.unique("key", "product_id"),
            "every product is in the catalogue and on sale": gates.true("on_sale"),
        }
        gates.check("screening_export", listing, suite, "Run `dvc repro` to bring curation up to date.")

    limits = Limits.model_validate(params.curation.model_dump())
    proposal.build(channels, members, catalog, tables.read("feedback"), limits).save(proposal.PATH)
