"""What a reviewer changed in a round's sheets."""

from pathlib import Path

from pydantic import BaseModel

from endcap import files, paths, text
from endcap.screening import rounds, store
from endcap.screening.rounds import Answer, Round

# Those that can't be read are listed too, to be refused and not overlooked.
_SHEET_SUFFIXES = {".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers"}


class _Cached(BaseModel):
    answers: dict[str, Answer]


def read(workspace: Path, round: Round) -> dict[str, Answer]:
    """Answers by channel id. Sheets that are untouched, or were read before, cost only a hash."""
    folder = workspace / paths.SCREENING / round.name
    sheets = _digests(folder)
    if set(sheets.values()) == set(round.blank_sheets.values()):
        return {}
    reader_code = Path(__file__).with_name("reader.py")
    key = text.digest(
        repr([*sheets.values(), store.digest(folder / rounds.RECORD), store.digest(reader_code)])
    )
    cached = workspace / paths.CACHE / "answers" / f"{key}.json"
    if cached.is_file():
        return _Cached.model_validate_json(cached.read_bytes()).answers

    from endcap.screening import reader

    answers = reader.read(round, folder, list(sheets))
    if _digests(folder) == sheets:  # Not saved again meanwhile.
        files.write_text(cached, _Cached(answers=answers).model_dump_json())
    return answers


def _digests(folder: Path) -> dict[Path, str]:
    """Of every spreadsheet, whatever its name, but not of the lock files that spreadsheets leave."""
    found = sorted(folder.glob("[!.~]*"))
    return {path: store.digest(path) for path in found if path.suffix.lower() in _SHEET_SUFFIXES}
