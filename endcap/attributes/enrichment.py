"""Filling a catalogue's empty cells, and finding the filled ones that its text contradicts."""

import numpy as np
import pandas as pd

from endcap import text
from endcap.attributes.examples import Field
from endcap.attributes.extractor import Extractor


def fill(products: pd.DataFrame, field: Field, found: pd.DataFrame) -> pd.DataFrame:
    """Products with `found` values in their empty cells, and each value's source and confidence."""
    own = products[field] != ""
    extracted = ~own & (found["value"] != "")
    return products.assign(
        **{
            field: products[field].where(own, found["value"]),
            f"{field}_source": np.select([own, extracted], ["shop", "extracted"], ""),
            f"{field}_confidence": np.select([own, extracted], [1.0, found["confidence"]], np.nan),
        }
    )


def disagreements(products: pd.DataFrame, field: Field, found: pd.DataFrame) -> pd.DataFrame:
    """The shop's values that differ from a confident extraction, surest first."""
    both = products[["id", "title"]].assign(
        field=field,
        shop_value=products[field],
        extracted_value=found["value"],
        confidence=found["confidence"],
    )
    both = both[(both["shop_value"] != "") & (both["extracted_value"] != "")]
    differing = both[both["shop_value"].map(text.key) != both["extracted_value"].map(text.key)]
    return differing.sort_values(["confidence", "id"], ascending=[False, True])


def explain(catalog: pd.DataFrame, field: Field, extractor: Extractor, min_confidence: float | None) -> str:
    """How many cells were filled, and why the rest are empty."""
    counts = catalog[f"{field}_source"].value_counts()
    own, filled, empty = (int(counts.get(source, 0)) for source in ("shop", "extracted", ""))
    threshold = extractor.calibration.threshold if min_confidence is None else min_confidence
    summary = f"{field}: {own:,} from the shop, {filled:,} extracted, {empty:,} left empty"
    if not empty:
        return f"{summary}."
    if threshold is not None:
        return f"{summary} because no value in their text reaches a confidence of {threshold:.2f}."
    return (
        f"{summary} because the shop's own values ({extractor.labelled:,}) are too few or too "
        f"inconsistent to show that guesses reach {field}.precision. Fill in more, or set "
        "enrich.min_confidence."
    )
