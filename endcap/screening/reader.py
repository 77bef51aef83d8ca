"""Reading filled-in sheets, however they were sorted, trimmed, copied or saved."""

import re
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from endcap.catalog.cleaning import tidy
from endcap.catalog.table import read_table
from endcap.errors import EndcapError
from endcap.screening import rounds, store
from endcap.screening.rounds import Answer, Channel, Round

_YES = "approve approved accept accepted keep kept yes y ok okay true 1 ✓ ✔ ✅ 👍"
_NO = "reject rejected drop dropped remove no n false 0 ✗ ✘ ❌ 👎"
_CHANNEL_WORDS = {"": ""} | dict.fromkeys(_YES.split(), "approve") | dict.fromkeys(_NO.split(), "reject")
_PRODUCT_WORDS = {"": "", "pin": "pin", "pinned": "pin"}
_PRODUCT_WORDS |= dict.fromkeys(_YES.split(), "keep") | dict.fromkeys(_NO.split(), "drop")
_REQUIRED = ["decision", "channel_id"]
_PROBLEMS_SHOWN = 20


def read(round: Round, folder: Path, paths: list[Path]) -> dict[str, Answer]:
    """Combine the changes in every copy of the two sheets."""
    tables = [(path, table) for path in paths for table in _tables(path)]
    reader = _Reader(round)
    for name, read_sheet in [
        (rounds.CHANNELS, reader.read_channels),
        (rounds.PRODUCTS, reader.read_products),
    ]:
        copies = [(path, table) for path, table in tables if _sheet_name(table) == name]
        if not copies:
            raise EndcapError(
                f"{folder / name} is missing. Put it back, or save it again from {rounds.PREVIEW}."
            )
        for path, table in copies:
            read_sheet(path, table)
    if reader.problems:
        lines, others = reader.problems[:_PROBLEMS_SHOWN], len(reader.problems) - _PROBLEMS_SHOWN
        more = [f"and {others} more"] if others > 0 else []
        raise EndcapError("\n  ".join(["correct these rows, then try again:", *lines, *more]))
    return reader.answers


def _tables(path: Path) -> list[pd.DataFrame]:
    """A workbook may hold both sheets, each known by a column that the other lacks."""
    tables, failures = [], {}
    for column in ("own_title", "product_key") if zipfile.is_zipfile(path) else ():
        try:
            tables.append(read_table(path, [*_REQUIRED, column]))
        except EndcapError as error:
            failures[column] = error
    if not tables:
        return [read_table(path, _REQUIRED)]
    with zipfile.ZipFile(path) as book:
        for column, failure in failures.items():
            if any(column.encode() in book.read(part) for part in book.namelist()):
                raise failure  # The other sheet is there too, and can't be read.
    return tables


def _sheet_name(table: pd.DataFrame) -> str:
    return rounds.PRODUCTS if {"product_key", "product_id", "kind"} & set(table) else rounds.CHANNELS


class _Reader:
    def __init__(self, round: Round) -> None:
        self.round = round
        self.channels = {channel.id: channel for channel in round.shown}
        self.answers: dict[str, Answer] = {}
        self.problems: list[str] = []
        self.said: dict[tuple[object, ...], tuple[str, str]] = {}  # For each cell, its value and where it is.

    def read_channels(self, path: Path, table: pd.DataFrame) -> None:
        for where, row, channel in self._rows(path, table):
            decision = self._word(where, row, _CHANNEL_WORDS, "approve or reject")
            own_title = _typed(row.get("own_title", channel.own_title), channel.own_title)
            if own_title == channel.own_title and _retitled(row.get("title", ""), channel.title):
                own_title = _typed(row["title"], channel.title)
            for column, value, shown in [
                ("decision", decision, channel.decision_cell),
                ("own_title", own_title, channel.own_title),
                ("note", _typed(row.get("note", channel.note), channel.note), channel.note),
            ]:
                if self._is_answer(path, where, (column, channel.id), value, shown):
                    self._answer(channel).cells[column] = value

    def read_products(self, path: Path, table: pd.DataFrame) -> None:
        if "product_key" not in table:
            raise EndcapError(
                f"{path} has lost its product_key column, which identifies the rows. Put it back."
            )
        unseen = {id: set(channel.products) for id, channel in self.channels.items()}
        ids = {rounds.product_key(id): id for id in set().union(*unseen.values())}
        for where, row, channel in self._rows(path, table):
            id = ids.get(row["product_key"].lower(), "")
            if id not in channel.products:
                self.problems.append(
                    f"{where}: this round has no product_key {row['product_key']!r} in that channel. "
                    "Products can't be added here: undo the change, or delete the row."
                )
                continue
            unseen[channel.id].discard(id)
            verdict = self._word(where, row, _PRODUCT_WORDS, "keep, drop or pin")
            if self._is_answer(path, where, ("decision", channel.id, id), verdict, channel.verdict_cell(id)):
                self._answer(channel).verdicts[id] = verdict
        for channel in self.channels.values():
            self._withhold(channel, unseen[channel.id])

    def _withhold(self, channel: Channel, deleted: set[str]) -> None:
        decided = self.answers.get(channel.id, Answer()).cells.get("decision")
        # Clearing away a whole channel that wasn't approved here says nothing of its products.
        if decided != "approve" and len(deleted) == len(channel.products):
            return
        for id in channel.products:
            if id in deleted and channel.verdict_cell(id) != "drop":
                self._answer(channel).verdicts.setdefault(id, "deleted")

    def _rows(self, path: Path, table: pd.DataFrame) -> Iterator[tuple[str, dict[str, str], Channel]]:
        for number, row in zip(table.index, table.to_dict("records"), strict=True):
            where, id = f"{path}, row {number}", row["channel_id"].lower()
            version, label = row.get("format", "").removeprefix("v"), row.get("round", "").lower()
            if version.isdecimal() and int(version) > store.FORMAT:
                raise EndcapError(f"{path} was written by a later version of Endcap. Upgrade Endcap.")
            if label.startswith("round ") and label != self.round.label:
                raise EndcapError(f"{where} belongs to {label}. Move the file to that round's folder.")
            decides = _PRODUCT_WORDS.get(row["decision"].lower())
            if id in self.channels:
                yield where, row, self.channels[id]
            elif decides or label or id.startswith("ch-"):  # Any other row is a remark or a total.
                self.problems.append(
                    f"{where}: this round has no channel_id {row['channel_id']!r}. "
                    "Undo the change, or delete the row."
                )

    def _word(self, where: str, row: dict[str, str], words: Mapping[str, str], choices: str) -> Any:
        typed = row["decision"].casefold()
        word = words.get(typed.strip(".!'\ufe0f ") or typed)
        if word is None:
            self.problems.append(
                f"{where}: {row['decision']!r} is unclear. Type {choices}, or leave it blank."
            )
        return word

    def _is_answer(
        self, path: Path, where: str, cell: tuple[str, ...], value: str | None, shown: str
    ) -> bool:
        """Whether the value is a change, and no other row or copy contradicts it."""
        if value is None or (value and not self._agrees(where, (*cell, path), value)):
            return False
        return value != shown and self._agrees(where, cell, value)

    def _agrees(self, where: str, cell: tuple[object, ...], value: str) -> bool:
        earlier, place = self.said.setdefault(cell, (value, where))
        if earlier != value:
            self.problems.append(
                f"{where}: {cell[0]} is {value!r}, but {earlier!r} in {place}. Make them agree."
            )
        return earlier == value

    def _answer(self, channel: Channel) -> Answer:
        return self.answers.setdefault(channel.id, Answer())


def _typed(cell: str, shown: str) -> str:
    """A cell's text, or `shown` if only spacing, a formula's guard or letters lost to `?` differ."""
    typed, same = (tidy(re.sub(r"^'(?=\s*[=+\-@])", "", value)) for value in (cell, shown))
    return shown if typed in (same, re.sub(r"[^\x00-\x7f]", "?", same)) else typed


def _retitled(cell: str, shown: str) -> bool:
    """Whether a person typed over the title, and not a spreadsheet that made 5-May of `May 5`."""
    has_word = re.search(r"[^\W\d]{4}|[^\W\x00-\x7f]", cell) is not None
    return has_word and _typed(cell, shown) != shown
