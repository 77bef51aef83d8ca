"""Reading a round's sheets, however they were saved, for what the reviewer changed."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from endcap import files, paths, text
from endcap.errors import EndcapError
from endcap.screening import rounds, store
from endcap.screening.rounds import Channel, Round

_YES = "approve approved accept accepted keep kept yes y ok okay true 1 ✓ ✔ ✅ 👍"
_NO = "reject rejected drop dropped remove no n false 0 ✗ ✘ ❌ 👎"
_PIN = "pin pinned"
_CHANNEL_WORDS = {"": ""} | dict.fromkeys(_YES.split(), "approve") | dict.fromkeys(_NO.split(), "reject")
_PRODUCT_WORDS = (
    {"": ""}
    | dict.fromkeys(_YES.split(), "keep")
    | dict.fromkeys(_NO.split(), "drop")
    | dict.fromkeys(_PIN.split(), "pin")
)
_SHEET_SUFFIXES = {".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers"}
_PROBLEMS_SHOWN = 20


class Answer(BaseModel):
    """The cells that differ from what the round showed for one channel."""

    cells: dict[str, str] = {}  # decision, own_title, note
    verdicts: dict[str, rounds.Verdict] = {}


class Answers(BaseModel):
    channels: dict[str, Answer] = {}


def read(workspace: Path, round: Round) -> dict[str, Answer]:
    """Answers by channel id. Sheets that are untouched or were read before cost only a hash."""
    folder = workspace / paths.SCREENING / round.name
    edited = {name: _edited(folder, name, round) for name in (rounds.CHANNELS, rounds.PRODUCTS)}
    sheets = [path for found in edited.values() for path in found]
    if not sheets:
        return {}
    inputs = [*sheets, folder / rounds.RECORD, Path(__file__)]
    key = text.digest(repr([(path.name, store.digest(path)) for path in inputs]))
    cached = workspace / paths.CACHE / "answers" / f"{key}.json"
    if cached.is_file():
        return Answers.model_validate_json(cached.read_bytes()).channels
    answers = _Reader(round).read(edited[rounds.CHANNELS], edited[rounds.PRODUCTS])
    if key == text.digest(repr([(path.name, store.digest(path)) for path in inputs])):  # Not saved meanwhile.
        files.write_text(cached, Answers(channels=answers).model_dump_json())
    return answers


def _edited(folder: Path, name: str, round: Round) -> list[Path]:
    """Changed copies of a sheet, under any name that it is saved as, such as `channels (1).csv`."""
    found = [path for path in _spreadsheets(folder) if _sheet_of(path) == name]
    if not found:
        raise EndcapError(f"{folder / name} is missing. Put it back, or save it again from {rounds.PREVIEW}.")
    return [path for path in found if store.digest(path) != round.blank_sheets.get(name)]


def _spreadsheets(folder: Path) -> list[Path]:
    visible = (path for path in folder.iterdir() if not path.name.startswith((".", "~")))  # Not lock files.
    return sorted(path for path in visible if path.suffix.lower() in _SHEET_SUFFIXES and path.is_file())


def _sheet_of(path: Path) -> str:
    # Google Sheets names a download "DOCUMENT - TAB", so the last word decides.
    words = re.findall("channels|products", path.name.lower())
    if not words:
        raise EndcapError(
            f"{path} may hold decisions, but its name doesn't say which sheet it is. "
            "Put `channels` or `products` in the name, or move it out of the round's folder."
        )
    return f"{words[-1]}.csv"


class _Reader:
    def __init__(self, round: Round) -> None:
        self.round = round
        self.channels = {channel.id: channel for channel in round.shown}
        self.answers: dict[str, Answer] = {}
        self.problems: list[str] = []
        self.said: dict[tuple[str, ...], tuple[str, str]] = {}  # For each cell, its value and where it is.

    def read(self, channel_sheets: list[Path], product_sheets: list[Path]) -> dict[str, Answer]:
        for path in channel_sheets:
            self._read_channels(path)
        for path in product_sheets:
            self._read_products(path)
        if self.problems:
            lines = self.problems[:_PROBLEMS_SHOWN]
            more = [f"and {len(self.problems) - len(lines)} more"] if len(self.problems) > len(lines) else []
            raise EndcapError("\n  ".join(["correct these rows, then try again:", *lines, *more]))
        return self.answers

    def _read_channels(self, path: Path) -> None:
        for where, row, channel in self._rows(path, ["decision", "channel_id"]):
            decision = self._word(where, row, _CHANNEL_WORDS, "approve or reject")
            own_title = _typed(row.get("own_title", channel.own_title), channel.own_title)
            if own_title == channel.own_title and _retitled(row.get("title", ""), channel.title):
                own_title = _typed(row["title"], "")
            note = _typed(row.get("note", channel.note), channel.note)
            for column, value, shown in [
                ("decision", decision, channel.decision_cell),
                ("own_title", own_title, channel.own_title),
                ("note", note, channel.note),
            ]:
                if value not in (None, shown) and self._agrees(where, (column, channel.id), value):
                    self._answer(channel).cells[column] = value

    def _read_products(self, path: Path) -> None:
        unseen = {id: set(channel.products) for id, channel in self.channels.items()}
        ids = {rounds.product_key(id): id for id in set().union(*unseen.values())}
        for where, row, channel in self._rows(path, ["decision", "channel_id", "product_key"]):
            id = ids.get(row["product_key"].strip().lower(), "")
            if id not in channel.products:
                self.problems.append(
                    f"{where}: this round doesn't list that product_key in {channel.id}. "
                    "Products can't be added here: undo the change, or delete the row."
                )
                continue
            unseen[channel.id].discard(id)
            verdict = self._word(where, row, _PRODUCT_WORDS, "keep, drop or pin")
            changed = verdict not in (None, channel.verdict_cell(id))
            if changed and self._agrees(where, ("decision", channel.id, id), verdict):
                self._answer(channel).verdicts[id] = verdict
        for channel in self.channels.values():
            self._withhold(channel, unseen[channel.id])

    def _withhold(self, channel: Channel, deleted: set[str]) -> None:
        decided = self.answers.get(channel.id, Answer()).cells.get("decision")
        # Clearing away a whole channel that wasn't decided here says nothing of its products.
        if decided != "approve" and len(deleted) == len(channel.products):
            return
        for id in channel.products:
            if id in deleted and channel.verdict_cell(id) != "drop":
                self._answer(channel).verdicts.setdefault(id, "deleted")

    def _rows(self, path: Path, required: list[str]) -> Iterator[tuple[str, dict[str, str], Channel]]:
        from endcap.catalog.table import read_table

        sheet = read_table(path, required)
        for number, row in zip(sheet.index, sheet.to_dict("records"), strict=True):
            where, id = f"{path}, row {number}", row["channel_id"].strip().lower()
            version = row.get("format", "").strip().removeprefix("v")
            if version.isdecimal() and int(version) > store.FORMAT:
                raise EndcapError(f"{path} was written by a later version of Endcap. Upgrade Endcap.")
            label = row.get("round", "").strip().lower()
            if label.startswith("round ") and label != self.round.label:
                raise EndcapError(f"{where} belongs to {label}. Move the file to that round's folder.")
            if id in self.channels:
                yield where, row, self.channels[id]
            elif id or row["decision"].strip():
                self.problems.append(
                    f"{where}: this round has no channel_id {row['channel_id']!r}. "
                    "Undo the change, or delete the row."
                )

    def _word(self, where: str, row: dict[str, str], words: Mapping[str, str], choices: str) -> Any:
        typed = row["decision"].strip().casefold()
        word = words.get(typed.strip(".!'\ufe0f ") or typed)
        if word is None:
            self.problems.append(
                f"{where}: {row['decision']!r} is unclear. Type {choices}, or leave it blank."
            )
        return word

    def _agrees(self, where: str, cell: tuple[str, ...], value: str) -> bool:
        earlier, place = self.said.setdefault(cell, (value, where))
        if earlier != value:
            self.problems.append(
                f"{where}: {cell[0]} is {value!r}, but {earlier!r} in {place}. Make them agree."
            )
        return earlier == value

    def _answer(self, channel: Channel) -> Answer:
        return self.answers.setdefault(channel.id, Answer())


def _typed(cell: str, shown: str) -> str:
    """A cell's text, without the quote that keeps it from being a formula."""
    typed, same = (" ".join(re.sub(r"^'(?=\s*[=+\-@])", "", value).split()) for value in (cell, shown))
    return shown if typed == same else typed


def _retitled(cell: str, shown: str) -> bool:
    """Whether a person typed over the title. A spreadsheet does too: `May 5` to 5-May, `露营` to ??."""
    has_word = re.search(r"[^\W\d]{4}|[^\W\x00-\x7f]", cell) is not None
    return has_word and _typed(cell, shown) != shown and cell.count("?") <= shown.count("?")
