"""Against the real server of one `endcap schedule`, whose weeks are a minute long."""

import os
import signal
import socket
import subprocess
from datetime import UTC, datetime, timedelta

import httpx
import pytest
from prefect.settings import PREFECT_API_URL, temporary_settings

import endcap
from endcap import paths
from endcap.errors import EndcapError, GateError
from endcap.weekly import weeks


class Scheduler:
    def __init__(self, make_toy, cron):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}/api"
        self.toy = make_toy(schedule=f"cron: '{cron}', timezone: Asia/Kolkata, port: {self.port}")
        self.environment = {name: value for name, value in os.environ.items() if "PREFECT" not in name}
        self.environment |= {
            "PREFECT_HOME": str(self.toy.folder / "home"),
            "PREFECT_RUNNER_POLL_FREQUENCY": "2",
        }
        self.log = self.toy.folder / "schedule.log"

    def start(self):
        with self.log.open("w") as log:
            self.process = self.toy.start("endcap", "schedule", env=self.environment, stdout=log)
        self.toy.wait_for(lambda: "Prefect is at" in self.log.read_text() or self.process.poll() is not None)
        assert self.process.poll() is None, self.log.read_text()
        return self

    def stop(self):
        self.process.terminate()
        self.process.wait(120)

    def find(self, kind, **filters):
        token = httpx.get(f"{self.url}/csrf-token", params={"client": "test"}, timeout=60).json()["token"]
        headers = {"Prefect-Csrf-Token": token, "Prefect-Csrf-Client": "test"}
        return httpx.post(f"{self.url}/{kind}/filter", json=filters, headers=headers, timeout=60).json()

    def ended(self, folder=None):
        """The workspace's flow runs that are over, oldest first."""
        over = {"state": {"type": {"any_": ["COMPLETED", "FAILED"]}}}
        runs = self.find("flow_runs", flow_runs=over, sort="EXPECTED_START_TIME_ASC")
        return [run for run in runs if run["parameters"]["workspace"] == str(folder or self.toy.folder)]

    def artifacts(self, run):
        found = self.find("artifacts", artifacts={"flow_run_id": {"any_": [run["id"]]}})
        return {artifact["key"]: artifact["data"] for artifact in found}

    def wait_for(self, condition):
        return self.toy.wait_for(condition, pause=1)


@pytest.fixture(scope="module")
def scheduler(make_toy):
    running = Scheduler(make_toy, "* * * * *").start()
    yield running
    running.stop()


@pytest.fixture
def client(scheduler):
    with temporary_settings({PREFECT_API_URL: scheduler.url}):
        yield


def test_a_rebuild_is_a_task_for_each_stage_and_retries_a_passing_fault(toy, scheduler, client):
    toy.fail("train", "passing", "passing")
    endcap.rebuild()
    assert toy.calls() == ["ingest", "train", "train", "train", "report"]

    (run,) = scheduler.ended(toy.folder)
    of_run = {"flow_runs": {"id": {"any_": [run["id"]]}}, "sort": "EXPECTED_START_TIME_ASC"}
    tasks = scheduler.wait_for(lambda: len(found := scheduler.find("task_runs", **of_run)) == 4 and found)
    assert [task["name"].split("-")[0] for task in tasks] == ["advance_state", "ingest", "train", "report"]
    artifacts = scheduler.artifacts(run)
    assert "it learns" in artifacts["gate-results"]
    assert "| toy | The first model. |" in artifacts["run-summary"]


@pytest.mark.parametrize(("fault", "error"), [("gate", GateError), ("input", EndcapError)])
def test_failed_gates_and_bad_input_are_not_retried(toy, scheduler, client, fault, error):
    toy.fail("ingest", fault)
    with pytest.raises(error, match=f"a {fault} <fault>") as raised:
        endcap.rebuild()
    assert raised.type is error and toy.calls() == ["ingest"]
    (run,) = scheduler.ended(toy.folder)
    assert run["state_type"] == "FAILED"
    assert f"\n    stage ingest failed: a {fault} <fault>" in scheduler.artifacts(run)["run-summary"]


def test_missed_weeks_are_made_up_once(toy, build, scheduler, client):
    from endcap.flows import weekly

    build()
    long_ago = datetime.now(UTC) - timedelta(weeks=3)
    weeks.Weeks(started=long_ago, settled=long_ago).save(weeks.RECORD)
    toy.feed("b")
    for _ in range(3):
        weekly.rebuild(str(toy.folder), only_if_due=True)
    assert [run["state_name"] for run in scheduler.ended(toy.folder)] == ["Completed", "Skipped", "Skipped"]
    assert toy.model() == "ab"


def test_a_second_scheduler_and_a_taken_port_are_refused(toy, scheduler):
    with pytest.raises(EndcapError, match="already running"):
        endcap.schedule(scheduler.toy.folder)
    paths.PARAMS.write_text(f"schedule: {{port: {scheduler.port}}}")
    with temporary_settings({PREFECT_API_URL: None}), pytest.raises(EndcapError, match=r"schedule\.port"):
        endcap.schedule()


def test_other_web_pages_cannot_call_the_server(scheduler):
    answer = httpx.post(f"{scheduler.url}/flows/filter", headers={"Origin": "http://shop.test"}, timeout=60)
    assert answer.status_code == 403 and "access-control-allow-origin" not in answer.headers


def test_the_schedule_catches_up_and_then_fires(scheduler):
    scheduler.wait_for(lambda: {run["auto_scheduled"] for run in scheduler.ended()} == {True, False})
    assert {run["state_type"] for run in scheduler.ended()} == {"COMPLETED"}
    assert scheduler.toy.model().startswith("a")

    deployments = {found["entrypoint"].split(".")[-1]: found for found in scheduler.find("deployments")}
    (weekly,) = deployments["rebuild"]["schedules"]
    assert (weekly["schedule"]["cron"], weekly["schedule"]["timezone"]) == ("* * * * *", "Asia/Kolkata")
    assert deployments["publish"]["schedules"] == []


@pytest.mark.slow
def test_the_scheduler_restarts_after_kill_9_and_after_a_clean_stop(make_toy):
    scheduler = Scheduler(make_toy, "0 3 * * MON")
    toy = scheduler.toy
    toy.fail("train", "hang")
    scheduler.start()
    toy.wait_for((toy.folder / "hanging").exists)
    os.killpg(scheduler.process.pid, signal.SIGKILL)
    scheduler.process.wait()

    scheduler.start()
    scheduler.wait_for(scheduler.ended)
    assert toy.calls() == ["ingest", "train", "train", "report"]
    scheduler.stop()

    scheduler.start()
    assert "starts now" not in scheduler.log.read_text()
    (rebuild,) = (found for found in scheduler.find("deployments") if found["schedules"])
    assert not rebuild["paused"] and rebuild["schedules"][0]["active"]
    toy.feed("b")
    assert toy.start("endcap", "rebuild", env=scheduler.environment).wait() == 0
    assert len(scheduler.ended()) == 2
    scheduler.stop()


@pytest.mark.slow
def test_a_worker_runs_the_rebuild_from_a_work_pool(toy, scheduler):
    options = {"env": scheduler.environment | {"PREFECT_API_URL": scheduler.url}, "check": True}
    subprocess.run(["prefect", "work-pool", "create", "shop", "--type", "process"], **options)
    subprocess.run(["endcap", "schedule", "--work-pool", "shop"], **options)
    subprocess.run(["prefect", "worker", "start", "--pool", "shop", "--run-once"], cwd="/", **options)
    assert [run["state_name"] for run in scheduler.ended(toy.folder)] == ["Completed"]
    assert toy.model() == "a"


@pytest.mark.slow
def test_the_publish_deployment_publishes_and_backs_up(copy, scheduler, client, tmp_path):
    from endcap.flows import weekly

    (sheet,) = paths.SCREENING.glob("*/channels.csv")
    sheet.write_text(sheet.read_text(encoding="utf-8-sig").replace("\n,", "\napprove,"), encoding="utf-8")
    changes = {"schedule": {"backup": str(tmp_path / "backup")}}
    paths.PARAMS.write_text(endcap.params.render(paths.PARAMS, changes))
    weekly.publish(str(copy))
    (run,) = scheduler.ended(copy)
    assert f"Release {endcap.status().screening.release} is live" in scheduler.artifacts(run)["release"]
    (snapshot,) = tmp_path.glob("backup/snapshots/*")
    assert "latest.json" in snapshot.read_text()
