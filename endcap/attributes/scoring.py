"""Exact-match scores, ignoring case, spacing and punctuation."""

import numpy as np
import pandas as pd

from endcap import text
from endcap.attributes.examples import departments
from endcap.attributes.words import Array


def matches(values: pd.Series, labels: pd.Series) -> Array:
    pairs = zip(values.tolist(), labels.tolist(), strict=True)
    return np.array(
        [bool(value) and text.key(value) == text.key(label) for value, label in pairs], dtype=bool
    )


def exact_match(examples: pd.DataFrame, values: pd.Series) -> dict[str, float]:
    """Precision, recall and F1 where the text holds the label, and the right share of all values given."""
    right, given = matches(values, examples["label"]), (values != "").to_numpy()
    findable = examples["findable"].to_numpy()
    hits, answered, rows = (int(count.sum()) for count in (right & findable, given & findable, findable))
    return {
        "rows": rows,
        "precision": hits / max(answered, 1),
        "recall": hits / max(rows, 1),
        "f1": 2 * hits / max(answered + rows, 1),
        "fill_precision": float(right.sum() / max(given.sum(), 1)),
    }


def breakdown(examples: pd.DataFrame, values: pd.Series) -> pd.DataFrame:
    """`exact_match` over all examples, by department, and by the number of words in the label."""
    sizes = [len(label.split()) for label in examples["label"].tolist()]
    groupings = {
        "all": ["all"] * len(examples),
        "category": [name or "(none)" for name in departments(examples)],
        "words": [str(size) if size < 4 else "4+" for size in sizes],
    }
    rows = [
        {"by": by, "group": group, **exact_match(members, values[members.index])}
        for by, groups in groupings.items()
        for group, members in examples.groupby(np.array(groups, dtype=object))
    ]
    return pd.DataFrame(rows, columns=["by", "group", *exact_match(examples[:0], values[:0])]).round(4)
