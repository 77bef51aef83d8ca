"""Running the flows: once by hand, on a schedule, or on a work pool."""

from contextlib import chdir
from pathlib import Path
from typing import Any

from prefect import get_client, serve
from prefect.deployments.runner import RunnerDeployment
from prefect.exceptions import ObjectNotFound
from prefect.schedules import Cron
from prefect.settings import get_current_settings
from prefect.types.entrypoint import EntrypointType

from endcap import params, text
from endcap.errors import EndcapError
from endcap.weekly import locks, weeks
from endcap.weekly.settings import ScheduleSettings

from . import server, weekly


def rebuild(workspace: Path | str = Path()) -> None:
    """Run the weekly flow now. It shows in the UI of `endcap schedule`, whether or not that is running."""
    settings = params.load(Path(workspace)).schedule
    with chdir(workspace), locks.holding(locks.REBUILD):
        is_served = locks.is_held(locks.SCHEDULE)
        with server.connected(settings.port if is_served else 0, start=not is_served):
            weekly.rebuild(str(Path.cwd()))


def schedule(workspace: Path | str = Path(), work_pool: str | None = None) -> None:
    """Serve the rebuild and publish deployments until stopped. With a work pool, deploy them and return."""
    settings = params.load(Path(workspace)).schedule
    with chdir(workspace):
        if work_pool:
            _deploy(settings, work_pool)
        elif locks.is_held(locks.SCHEDULE):
            raise EndcapError("`endcap schedule` is already running in this workspace.")
        else:
            _serve(settings)


def _serve(settings: ScheduleSettings) -> None:
    with locks.holding(locks.SCHEDULE), server.connected(settings.port) as url:
        deployments = _register(settings)
        print(f"Prefect is at {url.removesuffix('/api')}. Stop with Ctrl-C.", flush=True)
        # A deployment's own concurrency limit would stay taken after a crash.
        serve(*deployments, limit=1, print_starting_message=False)


def _deploy(settings: ScheduleSettings, work_pool: str) -> None:
    if not get_current_settings().api.url:
        raise EndcapError("a work pool lives on your own Prefect server. Set PREFECT_API_URL to it.")
    with server.connected(settings.port), get_client(sync_client=True) as client:
        try:
            client.read_work_pool(work_pool)
        except ObjectNotFound:
            advice = f"Make it with `prefect work-pool create {work_pool} --type process`."
            raise EndcapError(f"there is no work pool {work_pool}. {advice}") from None
        _register(settings, work_pool)


def _register(settings: ScheduleSettings, work_pool: str | None = None) -> list[RunnerDeployment]:
    workspace = Path.cwd()
    shared: dict[str, Any] = {
        # Two shops on one server may have folders of the same name.
        "name": f"{text.key(workspace.name)}-{text.digest(str(workspace))[:4]}",
        "parameters": {"workspace": str(workspace)},
        "entrypoint_type": EntrypointType.MODULE_PATH,
        "work_pool_name": work_pool,
        "paused": False,
    }
    # Runs that pile up during an outage find the week done by the first of them.
    when_due = {"only_if_due": True}
    cron = Cron(settings.cron, timezone=settings.timezone, parameters=when_due, slug="weekly")
    rebuilding = RunnerDeployment.from_flow(weekly.rebuild, schedule=cron, **shared)
    publishing = RunnerDeployment.from_flow(weekly.publish, **shared)
    rebuilding_id: Any = rebuilding.apply()
    publishing.apply()
    print(f"Deployed {rebuilding.full_name} ({settings.cron}, {settings.timezone}).")
    print(f"Deployed {publishing.full_name}.")
    if weeks.is_due(weeks.current(settings)):
        with get_client(sync_client=True) as client:
            client.create_flow_run_from_deployment(rebuilding_id, parameters=when_due)
        print("This week's rebuild has not run, so it starts now.")
    return [rebuilding, publishing]
