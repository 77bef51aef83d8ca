"""Weeks as the schedule counts them: starting one, and knowing whether its rebuild is still due."""

from contextlib import chdir
from datetime import UTC, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from cronsim import CronSim
from pydantic import AwareDatetime

from endcap import params, paths
from endcap.errors import EndcapError
from endcap.screening.store import Stored
from endcap.weekly import state
from endcap.weekly.pipeline import Pipeline
from endcap.weekly.settings import ScheduleSettings

# Beside the state and not in it, where a change would make every model train again.
RECORD = paths.DATA / "weeks.json"
_NEVER = datetime(1970, 1, 1, tzinfo=UTC)


class Weeks(Stored):
    started: AwareDatetime = _NEVER  # The last week that the state was advanced for.
    settled: AwareDatetime = _NEVER  # The last week whose rebuild finished, or failed for good.


def current(schedule: ScheduleSettings, moment: datetime | None = None) -> datetime:
    """A week is named by the time at which the schedule starts it."""
    local = (moment or datetime.now(UTC)).astimezone(ZoneInfo(schedule.timezone))
    just_after = local.replace(microsecond=0) + timedelta(seconds=1)
    return next(CronSim(schedule.cron, just_after, reverse=True)).astimezone(UTC)


def record() -> Weeks:
    return Weeks.load(RECORD) if RECORD.exists() else Weeks()


def is_due(week: datetime) -> bool:
    return record().settled < week


def settle(week: datetime) -> None:
    record().model_copy(update={"settled": week}).save(RECORD)


def start(week: datetime, pipeline: Pipeline) -> str:
    """Advance the state unless this week has already, and say what happened."""
    if record().started >= week:
        return "The state has already advanced this week."
    return _advance(week, pipeline)


def advance(workspace: Path | str = Path()) -> str:
    """Start a new week now: the finished build becomes the state that the next one starts from."""
    schedule = params.load(Path(workspace)).schedule
    with chdir(workspace), (pipeline := Pipeline()).alone():
        if not pipeline.is_finished():
            raise EndcapError("only a finished build can become the state. Run `dvc repro` first.")
        return _advance(current(schedule), pipeline)


def _advance(week: datetime, pipeline: Pipeline) -> str:
    if is_finished := pipeline.is_finished():
        state.replace()
    record().model_copy(update={"started": week}).save(RECORD)
    return "The last build is now the state." if is_finished else "No build is finished, so the state stays."
