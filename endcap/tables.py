"""The Parquet tables that stages hand to each other."""

import pandas as pd

from endcap import files, paths


def read(name: str, columns: list[str] | None = None) -> pd.DataFrame:
    return pd.read_parquet(paths.table(name), columns=columns)


def write(name: str, frame: pd.DataFrame) -> None:
    with files.replacing(paths.table(name)) as scratch:
        frame.to_parquet(scratch, index=False)
