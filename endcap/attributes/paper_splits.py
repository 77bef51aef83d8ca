"""OpenBrand's three splits, for any catalogue with brands."""

import numpy as np
import pandas as pd

from endcap import text
from endcap.attributes.examples import departments

NEW_SHARE = 3 / 8  # Of the paper's eight categories, three are new.


def assign(products: pd.DataFrame, splits: pd.DataFrame) -> pd.DataFrame:
    """Each branded product's part in `base`, `zero_shot` and `new_category`; "" if it has none."""
    rows = products[products["brand"] != ""].merge(splits[["id", "extraction"]], on="id")
    names = departments(rows)
    distinct = sorted(set(names), key=text.digest)
    new = np.isin(names, distinct[: int(NEW_SHARE * len(distinct))])
    draws = [text.fraction(f"zero shot {text.key(brand)}") for brand in rows["brand"].tolist()]
    by_brand = np.array(["train", "validation", "test"])[np.digitize(draws, [0.7, 0.8])]
    return rows[["id"]].assign(
        base=np.where(new, "", rows["extraction"]),
        zero_shot=np.where(new, "", by_brand),
        new_category=np.where(new, "test", rows["extraction"].replace("test", "")),
    )
