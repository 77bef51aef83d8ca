"""Ids for products without one, and which of several copies is kept. Row order never decides."""

from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from endcap import text

REPEATED_ID = "duplicate id"
REPEATED_CONTENT = "duplicate"
CLASHING_ID = "id of another product"
HARMLESS = (REPEATED_ID, REPEATED_CONTENT)


def with_ids(table: pa.Table) -> pa.Table:
    """Derive missing ids from what changes least. Only namesakes need more than title, brand and number."""
    missing = np.flatnonzero(pc.equal(table["id"], "").to_numpy())
    if not len(missing):
        return table
    rows = table.select(["title", "brand", "mpn", "category", "image_url", "content", "price"])
    rows = rows.take(missing).to_pandas()
    basis = rows.title.str.casefold() + "\n" + rows.brand.str.casefold() + "\n" + rows.mpn
    whole = rows.content + rows.price.map(repr)
    for detail in (rows.category, rows.image_url, rows.content, whole):
        shared = whole.groupby(basis).transform("nunique") > 1
        basis = basis.where(~shared, basis + "\n" + detail)
    ids = table["id"].to_numpy().copy()
    # Rows that still share a basis are alike, so it doesn't matter which gets which number.
    repeats = basis.groupby(basis).cumcount()
    ids[missing] = [
        f"p-{text.digest(value)}" + (f"-{repeat + 1}" if repeat else "")
        for value, repeat in zip(basis, repeats, strict=True)
    ]
    return table.set_column(0, "id", pa.array(ids, table["id"].type))


def judge(table: pa.Table) -> pd.DataFrame:
    """For each row, by its position: its id, `reason` if it is dropped, and `kept`, the id that stays."""
    rows = table.select(["id", "title", "content", "price", "published", "in_stock"]).to_pandas()
    rows = rows.assign(reason="", kept=rows.id)

    copies = rows[rows.id.duplicated(keep=False)]
    if len(copies):
        copies = copies.join(_tie_breaks(table, copies.index))
        # If any copy is a draft, the product is. Otherwise the fullest copy stays.
        order = ["published", "gaps", "content", "price", "in_stock", "rest"]
        copies = copies.sort_values(order)
        names = copies.title.map(text.key)
        is_same = names == names.groupby(copies.id).transform("first")
        dropped = copies.id.duplicated()
        rows.loc[copies.index[dropped], "reason"] = np.where(is_same[dropped], REPEATED_ID, CLASHING_ID)

    copies = rows[rows.reason == ""]
    copies = copies[copies.duplicated(["content", "price"], keep=False)]
    copies = copies.sort_values(["published", "in_stock", "id"], ascending=[False, False, True])
    kept = copies.groupby(["content", "price"], dropna=False).id.transform("first")
    rows.loc[copies.index, "kept"] = kept
    rows.loc[copies.index[kept != copies.id], "reason"] = REPEATED_CONTENT
    return rows[["id", "reason", "kept"]]


def _tie_breaks(table: pa.Table, positions: Any) -> pd.DataFrame:
    fields = ["title", "brand", "mpn", "category", "description", "image_url", "handle", "shop_id", "tags"]
    is_copy = np.zeros(len(table), bool)
    is_copy[positions] = True
    copies = table.select(fields).filter(is_copy).to_pandas().set_index(positions)
    rest = copies.title + copies.handle + copies.shop_id + copies.tags.fillna("\n")
    return pd.DataFrame({"gaps": (copies.fillna("") == "").sum(axis=1), "rest": rest})
