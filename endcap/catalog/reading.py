"""Files, or a frame, as one catalogue."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from endcap import text
from endcap.catalog import duplicates, loading
from endcap.catalog.columns import distinct_names
from endcap.catalog.loading import COLUMNS, File, Reject
from endcap.catalog.settings import CatalogSettings
from endcap.catalog.source import Unreadable
from endcap.errors import EndcapError

DEFAULTS = CatalogSettings()


@dataclass
class Reading:
    table: pa.Table  # The products, sorted by id. Far smaller than the frame.
    files: list[File]
    aliases: dict[str, str]  # Ids of dropped duplicates and of variants, each with the id that stays.
    copies: int  # Products that differ from another only in their id.

    @cached_property
    def products(self) -> pd.DataFrame:
        return _frame(self.table)

    @cached_property
    def rejects(self) -> pd.DataFrame:
        return rejects_frame(self.files)

    @property
    def notes(self) -> list[str]:
        """Where a file could be read in two ways: the choice made, and the setting that changes it."""
        return [f"{file.name}: {note}" for file in self.files for note in file.notes]


def read(
    sources: Sequence[str], settings: CatalogSettings = DEFAULTS, *, keep_copies: bool = False
) -> Reading:
    """Read paths and URLs. With `keep_copies`, products that differ only in their id all stay."""
    files, table = _load(sources, settings)
    table = duplicates.with_ids(table)
    verdicts = duplicates.judge(table)
    is_copy = verdicts.reason == duplicates.REPEATED_CONTENT
    if keep_copies:
        verdicts = verdicts.assign(reason=verdicts.reason.mask(is_copy, ""), kept=verdicts.id)
    _reject_duplicates(table, verdicts, files)
    aliases = _aliases(table, verdicts)
    order = verdicts[verdicts.reason == ""].sort_values("id").index.to_numpy()
    # Column by column, so that the catalogue is never in memory twice.
    columns = {name: table[name] for name in COLUMNS}
    del table
    for name in COLUMNS:
        columns[name] = columns[name].combine_chunks()
        pa.default_memory_pool().release_unused()
        columns[name] = columns[name].take(order)
        pa.default_memory_pool().release_unused()
    return Reading(pa.table(columns), files, aliases, int(is_copy.sum()))


def from_frame(frame: pd.DataFrame, settings: CatalogSettings = DEFAULTS) -> pd.DataFrame:
    """The product columns for a user's frame: one row for each given, in order, with nothing dropped."""
    file = File("the frame")
    names = distinct_names([str(name) for name in frame.columns])
    cells = frame.astype(object).where(frame.notna(), None).to_numpy()
    rows = [dict(zip(names, map(_native, row), strict=True)) for row in cells]
    try:
        # The empty first row lets a frame without rows show its columns.
        products = loading.convert(enumerate([dict.fromkeys(names), *rows]), file, settings, Path())
        table = loading.tabulate(loading.as_batches(products), file, settings).slice(1)
        loading.require_title(file)
    except Unreadable as error:
        raise EndcapError(f"{file.name} {error}") from None
    return _frame(duplicates.with_ids(table).select(list(COLUMNS)))


def rejects_frame(files: Sequence[File]) -> pd.DataFrame:
    return pd.DataFrame([row for file in files for row in sorted(file.rejects)], columns=Reject._fields)


def _load(sources: Sequence[str], settings: CatalogSettings) -> tuple[list[File], pa.Table]:
    if not sources:
        raise EndcapError("no catalogue was given. Name a file or URL in catalog.sources.")
    files, tables = zip(*(loading.load(str(source), settings) for source in sources), strict=True)
    present = {text.key(name) for file in files for name in file.names}
    for field, name in settings.columns.items():
        # Other files, such as a list of new products, need not have the catalogue's columns.
        if name and text.key(name) not in present and list(sources) == settings.sources:
            found = ", ".join(name for file in files for name in file.names)[:300]
            raise EndcapError(
                f"no file has the column {name!r}. Set catalog.columns.{field} to one of: {found}"
            )
    return list(files), pa.concat_tables(tables)


def _reject_duplicates(table: pa.Table, verdicts: pd.DataFrame, files: list[File]) -> None:
    is_dropped = (verdicts.reason != "").to_numpy()
    owners = np.repeat(np.arange(len(files)), [file.usable for file in files])[is_dropped]
    batches = table.select([*COLUMNS, "line"]).filter(is_dropped).to_batches()
    rows = (row for batch in batches for row in batch.to_pylist())
    for row, owner, verdict in zip(rows, owners, verdicts[is_dropped].itertuples(), strict=True):
        if verdict.kept != verdict.id:
            row = {"duplicate_of": verdict.kept} | row
        if np.isnan(row["price"]):
            del row["price"]
        files[owner].reject(row.pop("line"), verdict.reason, row)


def _aliases(table: pa.Table, verdicts: pd.DataFrame) -> dict[str, str]:
    copies = verdicts[verdicts.reason == duplicates.REPEATED_CONTENT]
    aliases = dict(zip(copies.id, copies.kept, strict=True))
    owners = table["id"].take(pc.list_parent_indices(table["aliases"])).to_pylist()
    names = pc.list_flatten(table["aliases"]).to_pylist()
    of_variants = {name: aliases.get(owner, owner) for name, owner in sorted(zip(names, owners, strict=True))}
    return of_variants | aliases


def _frame(table: pa.Table) -> pd.DataFrame:
    lists = [name for name, kind in COLUMNS.items() if kind == loading.TEXTS]
    frame = table.drop_columns(lists).to_pandas()
    return frame.assign(**{name: pd.Series(table[name].to_pylist(), dtype=object) for name in lists})[
        list(COLUMNS)
    ]


def _native(cell: Any) -> Any:
    if isinstance(cell, np.ndarray | tuple):
        return [_native(item) for item in cell]
    return cell.item() if isinstance(cell, np.generic) else cell
