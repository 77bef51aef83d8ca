"""Which products keep last week's generated titles. Writing all anew is the slowest step of a week."""

import pandas as pd

from endcap import paths, text
from endcap.weekly import state

FILE = paths.TITLES / "titles.parquet"
COLUMNS = {"id": "str", "input": "str", "weeks": int, "title": "str", "score": float}


def inputs(items: pd.DataFrame, *recipe: object) -> pd.DataFrame:
    """The items with `input`, a hash of their text and of the settings that shape their titles."""
    made_by = text.digest(repr(recipe))
    return items.assign(input=[text.digest(made_by + each) for each in items.text])


def carried(items: pd.DataFrame, rewritten: int) -> pd.DataFrame:
    """Last week's rows for the unchanged items, but for the `rewritten` that have waited longest."""
    if not state.earlier(FILE).is_file():
        return pd.DataFrame(columns=list(COLUMNS)).astype(COLUMNS)
    rows = pd.read_parquet(state.earlier(FILE)).merge(items[["id", "input"]])
    queue = rows.sort_values(["weeks", "input", "id"], ascending=False).id.unique()
    return rows.assign(weeks=rows.weeks + 1)[rows.id.isin(queue[rewritten:])]


def joined(kept: pd.DataFrame, asked: pd.DataFrame, written: pd.DataFrame) -> pd.DataFrame:
    """The new log. An item that got no title has one row without."""
    new = asked[["id", "input"]].assign(weeks=0).merge(written, how="left")
    return pd.concat([kept, new]).astype(COLUMNS).sort_values("id", kind="stable")
