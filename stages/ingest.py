"""Read the shop's files into one clean catalogue, and keep every dropped row with its reason."""

import sys

import pandas as pd
import pyarrow.parquet as pq

from endcap import catalog, files, gates, paths, spreadsheet, tables, tracking
from endcap.catalog.channels import UNKNOWN_PRODUCT, read_channels
from endcap.catalog.duplicates import HARMLESS
from endcap.catalog.loading import File
from endcap.catalog.reading import rejects_frame
from endcap.catalog.settings import CatalogSettings
from endcap.params import Params
from endcap.weekly import drift

REJECTS = paths.DATA / "rejects.csv"
ADVICE = f"{REJECTS} has each dropped row with its line and reason."


def main(params: Params) -> None:
    reading = catalog.read(params.catalog.sources, params.catalog)
    channels, channel_files = read_channels(reading, params.catalog)
    for note in reading.notes:
        print(f"note: {note}", file=sys.stderr)
    rejects = rejects_frame(reading.files + channel_files)
    spreadsheet.write_csv(REJECTS, rejects)  # Before the gates, since it explains their failures.

    products = reading.table.select(["id", "title", "brand", "mpn", "published", "in_stock"]).to_pandas()
    _gate_files(reading.files + channel_files, params.catalog)
    _gate_products(products)
    if channel_files and (len(channels) or channel_files[0].rejects):
        advice = f"Its product_id column must hold the catalogue's ids. {ADVICE}"
        suite = {"the channels file names products of the catalogue": gates.rows()}
        gates.check("ingest_channels", channels, suite, advice)
    drift.check_feed(reading.table, params)

    with files.replacing(paths.table("products")) as scratch:
        pq.write_table(reading.table, scratch, row_group_size=50_000)
    tables.write("shop_channels", channels)
    tracking.write_metrics(
        "ingest",
        {
            "products": len(products),
            "rejected": len(rejects),
            "duplicates": int(rejects.reason.isin(HARMLESS).sum()),
            "unpublished": int((~products.published).sum()),
            "out_of_stock": int((~products.in_stock).sum()),
            "with_brand": (products.brand != "").mean(),
            "with_mpn": (products.mpn != "").mean(),
            "shop_channels": channels.channel_id.nunique(),
        },
    )
    print(f"{len(products):,} products; {len(rejects):,} rows dropped (see {REJECTS})")


def _gate_files(read: list[File], settings: CatalogSettings) -> None:
    """File by file, so that a large good one can't hide a broken one."""
    summaries = []
    for file in read:
        # Old channels naturally name products that are gone.
        bad = sorted(reject for reject in file.rejects if reject.reason not in (*HARMLESS, UNKNOWN_PRODUCT))
        rows = file.rows
        allowed = max(min(settings.bad_rows_allowed, rows - 1), settings.max_bad_share * rows)
        summaries.append(
            {"file": file.name, "rows": rows, "unusable": len(bad), "few": len(bad) <= allowed}
            | ({"first_line": bad[0].line, "reason": bad[0].reason, "row": bad[0].row} if bad else {})
        )
    suite = {f"at most {settings.max_bad_share:.0%} of each file's rows are unusable": gates.true("few")}
    advice = f"{ADVICE} Correct the file, or raise catalog.max_bad_share."
    gates.check("ingest_files", pd.DataFrame(summaries), suite, advice)


def _gate_products(products: pd.DataFrame) -> None:
    suite = {
        "some products are published": gates.rows(),
        "ids are unique": gates.unique("id"),
        "every product has a title": gates.between("title_length", 1),
    }
    advice = "Run `endcap inspect FILE` to see how the file is read."
    lengths = products[["id"]].assign(title_length=products.title.str.len())
    gates.check("ingest", lengths[products.published], suite, advice)
