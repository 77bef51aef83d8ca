"""Which of last week's model and this week's a training stage kept, and why."""

from pathlib import Path
from typing import NamedTuple

from endcap import files, paths
from endcap.screening.store import digest
from endcap.weekly import state

SAME_ROWS = "on the same held-out rows"


class Contest(NamedTuple):
    model: str
    metrics: dict[str, float]
    last_week: dict[str, float]
    why: str


def of_build() -> list[Contest]:
    return [_contest(folder.name) for folder in sorted(paths.MODELS.glob("[!.]*/"))]


def metrics(name: str, *, last_week: bool = False) -> dict[str, float]:
    path = paths.METRICS / f"{name}.json"
    path = state.earlier(path) if last_week else path
    return dict(files.read_json(path)) if path.exists() else {}


def contents(folder: Path) -> dict[str, str]:
    found = (path for path in sorted(folder.rglob("[!.]*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): digest(path) for path in found}


def _contest(name: str) -> Contest:
    now, before = metrics(name), metrics(name, last_week=True)
    old, new = now.get("previous_validation"), now.get("new_validation")
    folder = paths.MODELS / name
    if contents(folder) == contents(state.earlier(folder)) and (old is None or now == before):
        why = "Last week's model, unchanged."
    elif old is None or new is None:
        why = "Trained with no held-out comparison against last week's." if before else "The first model."
    elif new < old:
        why = f"Last week's model stays: {old:.4f} against the new one's {new:.4f} {SAME_ROWS}."
    else:
        why = f"The new model takes over: {new:.4f} against last week's {old:.4f} {SAME_ROWS}."
    return Contest(name, now, before, why)
