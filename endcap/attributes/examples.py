"""A shop's products as training examples for one field, labelled by distant supervision."""

from typing import Literal

import numpy as np
import pandas as pd

from endcap import text

Field = Literal["brand", "mpn"]

MAX_CHARACTERS = 2000
ABSENT_SHARE = 0.15


def texts(products: pd.DataFrame, field: Field) -> list[str]:
    """Where a value is looked for: a brand in the title, a part number in the description too."""
    joined = products["title"] if field == "brand" else products["title"] + " \n" + products["description"]
    return [content[:MAX_CHARACTERS] for content in joined.tolist()]


def departments(products: pd.DataFrame) -> list[str]:
    return [category.partition(">")[0].strip() for category in products["category"].tolist()]


def locate(value: str, content: str) -> list[tuple[int, int]]:
    """Where runs of whole words spell the value, ignoring case, spacing and punctuation."""
    wanted = text.key(value)
    if not wanted:
        return []
    words = list(text.WORD.finditer(content))
    keys = [word[0].casefold() for word in words]
    places, free = [], 0
    for first, run in enumerate(keys):
        last = first
        while run != wanted and wanted.startswith(run) and last + 1 < len(keys):
            last += 1
            run += keys[last]
        if run == wanted and first >= free:
            places.append((words[first].start(), words[last].end()))
            free = last + 1
    return places


def build(products: pd.DataFrame, splits: pd.DataFrame, field: Field, most: int) -> pd.DataFrame:
    """Up to `most` products, in an order that depends on their ids alone, then the invented ones.

    Beside the text: `label` ("" if unknown), `findable` (the text holds the label), `group`, `part`
    (train, validation or test), `nth` (of the products with this label) and `invented`.
    """
    columns = ["id", "title", "category", field, *(["description"] if field == "mpn" else [])]
    rows = products[columns].merge(splits[["id", "group", "extraction"]], on="id")
    rows = rows.rename(columns={field: "label", "extraction": "part"}).assign(invented=False)
    rows = rows.iloc[np.argsort([text.digest(name) for name in rows["id"].tolist()])]
    keys = np.array([text.key(label) for label in rows["label"].tolist()], dtype=object)
    rows["label"] = rows["label"].where(keys != "", "")
    rows["nth"] = rows.groupby(keys).cumcount()
    rows = rows[rows["nth"].rank(method="first") <= most]
    pairs = zip(rows["label"].tolist(), texts(rows, field), strict=True)
    rows["findable"] = np.array([bool(locate(label, content)) for label, content in pairs], dtype=bool)
    return pd.concat([rows, _without_values(rows)], ignore_index=True)


def _without_values(rows: pd.DataFrame) -> pd.DataFrame:
    """Products with their value cut out of the text, where the shop has too few like that.

    The cells to fill are often those of products that have no such value, and a model that never met
    one would name some other word with confidence.
    """
    findable = rows[rows["findable"]]
    absent = (rows["label"] != "").sum() - len(findable)
    cut = findable.head(max(0, round(len(findable) * ABSENT_SHARE / (1 - ABSENT_SHARE)) - absent)).copy()
    for column in cut.columns.intersection(["title", "description"]):
        cut[column] = pd.array(list(map(_remove, cut["label"], cut[column], strict=True)), dtype="str")
    return cut.assign(invented=True, findable=False)


def _remove(value: str, content: str) -> str:
    for start, end in reversed(locate(value, content)):
        content = content[:start] + content[end:]
    return " ".join(content.replace("()", "").split()).strip(" ,:-")
