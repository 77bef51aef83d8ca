"""Fill the catalogue's empty brands and part numbers."""

import pandas as pd

from endcap import files, gates, paths, shards, spreadsheet, tables, tracking
from endcap.attributes import enrichment
from endcap.attributes.extractor import FIELDS, Extractor, extract
from endcap.params import Params


def main(params: Params) -> None:
    products = catalog = tables.read("products")
    disagreements, notes = [], []
    extracted = shards.apply("enrich", read_values, params, products)
    for field in FIELDS:
        found = pd.DataFrame({"value": extracted[field], "confidence": extracted[f"{field}_confidence"]})
        catalog = enrichment.fill(catalog, field, found)
        disagreements.append(enrichment.disagreements(products, field, found))
        notes.append(enrichment.explain(catalog, field, Extractor.load(field), params.enrich.min_confidence))
    review = pd.concat(disagreements)
    _gate(products, catalog)

    tables.write("catalog", catalog)
    lists = {name: catalog[name].map(" | ".join) for name in ("features", "attributes", "images")}
    spreadsheet.write_csv(paths.ENRICHED / "catalog.csv", catalog.assign(**lists))
    spreadsheet.write_csv(paths.ENRICHED / "disagreements.csv", review)
    files.write_text(paths.ENRICHED / "summary.txt", "\n".join(notes) + "\n")
    counts = {
        f"{field}_{source or 'empty'}": int((catalog[f"{field}_source"] == source).sum())
        for field in FIELDS
        for source in ("shop", "extracted", "")
    }
    tracking.write_metrics("enrich", counts | {"disagreements": len(review)})
    print(*notes, sep="\n")


def read_values(params: Params, products: pd.DataFrame) -> pd.DataFrame:
    return extract(products, min_confidence=params.enrich.min_confidence, hardware=params.runtime)


def _gate(products: pd.DataFrame, catalog: pd.DataFrame) -> None:
    checked = catalog[["id"]].copy()
    suite = {"every product is kept": gates.rows(len(products), len(products))}
    for field in FIELDS:
        checked[f"{field}_kept"] = (products[field] == "") | products[field].eq(catalog[field])
        checked[f"{field}_confidence"] = catalog[f"{field}_confidence"].where(catalog[field] != "", 0.0)
        suite[f"the shop's own {field} is kept"] = gates.true(f"{field}_kept")
        suite[f"each {field} has a confidence"] = gates.between(f"{field}_confidence", 0, 1)
    gates.check("enrich", checked, suite, "Run `dvc repro --force train_brand train_mpn`, then try again.")
