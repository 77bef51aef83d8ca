"""The flows: a week's rebuild, with one task for each DVC stage, and publishing."""

import time
from contextlib import chdir
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from prefect import State, flow, task
from prefect.cache_policies import NO_CACHE
from prefect.runtime import flow_run
from prefect.states import Completed, Failed

from endcap import params, screening
from endcap.errors import EndcapError
from endcap.weekly import backup, weeks
from endcap.weekly.pipeline import Pipeline
from endcap.weekly.settings import ScheduleSettings

from . import artifacts


@flow(name="endcap-rebuild", log_prints=True)
def rebuild(workspace: str, only_if_due: bool = False) -> Any:
    """Start the week if it is new, then bring every stage up to date and open a round of screening."""
    schedule = params.load(Path(workspace)).schedule
    with chdir(workspace), (pipeline := Pipeline()).alone():
        # The server's clock may be ahead of ours.
        week = weeks.current(schedule, max(datetime.now(UTC), flow_run.scheduled_start_time))
        if only_if_due and not weeks.is_due(week):
            return Completed(name="Skipped", message="This week's rebuild has already run.")
        steps: dict[str, str] = {}
        try:
            steps["state"] = _task("advance_state", weeks.start, schedule)(week, pipeline)
            print(steps["state"])
            for stage in pipeline.stages():
                started = time.monotonic()
                ran = _task(stage, pipeline.run, schedule)(stage)
                steps[stage] = f"ran in {time.monotonic() - started:.0f} s" if ran else "up to date"
        except Exception as error:
            artifacts.of_rebuild(steps, error)
            if not isinstance(error, EndcapError):
                raise  # The week stays due.
            weeks.settle(week)
            return Failed(message=str(error), data=error)  # Without a traceback.
        else:
            weeks.settle(week)
            artifacts.of_rebuild(steps)
        finally:  # Decisions are worth keeping whatever became of the build.
            _back_up(schedule)
    return None


@flow(name="endcap-publish", log_prints=True)
def publish(workspace: str) -> None:
    """Turn the screening decisions into a release."""
    schedule = params.load(Path(workspace)).schedule
    with chdir(workspace):
        artifacts.of_publish(_task("publish", screening.publish, schedule)())
        _back_up(schedule)


def _back_up(schedule: ScheduleSettings) -> None:
    if schedule.backup and backup.has_rounds():
        _task("back_up", backup.push, schedule)()


def _task(name: str, work: Any, schedule: ScheduleSettings) -> Any:
    return task(
        name=name,
        cache_policy=NO_CACHE,  # DVC decides what needs to run.
        retries=schedule.retries,
        retry_delay_seconds=schedule.retry_seconds,
        retry_condition_fn=_may_pass,
    )(work)


def _may_pass(task: object, task_run: object, state: State[Any]) -> bool:
    return not isinstance(state.data, EndcapError)
