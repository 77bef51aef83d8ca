"""What is stale, failed or waiting in a workspace."""

import importlib.util
from contextlib import chdir
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from endcap import fingerprints, params, paths, screening
from endcap.errors import EndcapError
from endcap.params import Params
from endcap.screening.summary import Overview
from endcap.weekly import attempts, locks, report, weeks
from endcap.weekly.attempts import Attempt
from endcap.weekly.pipeline import Pipeline


@dataclass
class Status:
    running: bool
    unfinished: Attempt | None  # The stage that is running, or that stopped the last run.
    stale: list[str]  # Stages. What follows them may run too.
    catalog_changed: bool
    scheduled: bool  # By `endcap schedule` in this workspace.
    missed_week: datetime | None
    report: Path | None
    screening: Overview | str  # Or why the sheets can't be read.

    def __str__(self) -> str:
        lines = self._build_lines()
        lines.append(
            "Schedule: running." if self.scheduled else "Schedule: `endcap schedule` is not running."
        )
        if self.missed_week and not self.running:
            lines.append(
                f"Due: the rebuild of {self.missed_week:%a %d %b %Y, %H:%M %Z}. Run `endcap rebuild`."
            )
        if self.report:
            lines.append(f"Latest report: {self.report}")
        return "\n".join([*lines, str(self.screening)])

    def _build_lines(self) -> list[str]:
        stopped = self.unfinished
        if self.running:
            return [
                "Build: running."
                + (f" Last stage started: {stopped.stage}, {stopped.time}." if stopped else "")
            ]
        lines = [f"Failed: stage {stopped.stage}, {stopped.time}: {stopped.message}"] if stopped else []
        if self.catalog_changed:
            lines.append("Stale: the catalogue has changed since it was read.")
        if self.stale:
            lines.append(f"Stale stages: {', '.join(self.stale)}.")
        return [*lines, "Run `dvc repro` to bring the build up to date."] if lines else ["Build: up to date."]


def status(workspace: Path | str = Path()) -> Status:
    settings = params.load(Path(workspace))
    with chdir(workspace):
        running = locks.is_held(locks.STAGE) or locks.is_held(locks.REBUILD)
        week = weeks.current(settings.schedule)
        is_missed = weeks.RECORD.exists() and weeks.is_due(week)
        return Status(
            running=running,
            unfinished=attempts.unfinished(),
            stale=[] if running else _stale(Pipeline()),
            catalog_changed=not running and _catalog_changed(settings),
            scheduled=locks.is_held(locks.SCHEDULE),
            missed_week=week.astimezone(ZoneInfo(settings.schedule.timezone)) if is_missed else None,
            report=report.latest(),
            screening=_screening(),
        )


def _stale(pipeline: Pipeline) -> list[str]:
    known = pipeline.stale()
    return [stage for stage in pipeline.stages() if stage in known or _code_changed(stage)]


# DVC learns of these two changes only when the fingerprint stage runs.
def _code_changed(stage: str) -> bool:
    recorded = _fingerprint(stage)
    module = importlib.util.find_spec(f"endcap.stages.{stage}") if recorded else None
    return bool(module and module.origin and fingerprints.of_code(Path(module.origin)) not in recorded)


def _catalog_changed(settings: Params) -> bool:
    recorded, sources = _fingerprint("ingest"), [*settings.catalog.sources, settings.catalog.channels]
    return bool(recorded) and fingerprints.of_sources(sources) not in recorded


def _fingerprint(stage: str) -> list[str]:
    path = paths.FINGERPRINTS / stage
    return path.read_text().split() if path.is_file() else []


def _screening() -> Overview | str:
    try:
        return screening.overview()
    except EndcapError as error:
        return f"Screening: {error}"
