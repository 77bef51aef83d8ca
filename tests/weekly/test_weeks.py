"""Weeks, the state that they carry, and `endcap status`."""

import itertools
import multiprocessing
import os
import shutil
import signal
import sys
from datetime import UTC, datetime

import pytest

import endcap
from endcap import files, params, paths
from endcap.errors import EndcapError, GateError
from endcap.weekly import state, weeks
from endcap.weekly.pipeline import Pipeline
from endcap.weekly.settings import ScheduleSettings

WEEK_1, WEEK_2, WEEK_3 = (datetime(2027, 1, day, 3, tzinfo=UTC) for day in (4, 11, 18))


@pytest.mark.parametrize(
    ("moment", "start"),
    [
        ("2027-01-11T02:00:00Z", "2027-01-11T02:00Z"),
        ("2027-01-11T01:59:59.9Z", "2027-01-04T02:00Z"),
        ("2027-01-17T23:00:00Z", "2027-01-11T02:00Z"),
        ("2027-07-05T01:00:00Z", "2027-07-05T01:00Z"),  # Summer time.
    ],
)
def test_a_week_starts_when_the_schedule_fires(moment, start):
    berlin = ScheduleSettings(timezone="Europe/Berlin")
    assert weeks.current(berlin, datetime.fromisoformat(moment)) == datetime.fromisoformat(start)


@pytest.mark.parametrize(
    ("name", "value"),
    [("cron", "weekly"), ("cron", "0 3 31 2 *"), ("cron", "0 0 3 * * 1"), ("timezone", "Berlin")],
)
def test_a_bad_schedule_is_refused_by_name(name, value):
    with pytest.raises(EndcapError, match=rf"schedule\.{name}: .*such as"):
        params.render(changes={"schedule": {name: value}})


def test_the_state_advances_once_a_week_and_only_from_a_finished_build(toy, build):
    with pytest.raises(EndcapError, match="only a finished build"):
        endcap.advance()
    assert build() == ["ingest", "train", "report"]

    weeks.start(WEEK_1, Pipeline())
    toy.feed("b")
    build()
    weeks.start(WEEK_1, Pipeline())
    assert build() == []
    assert (toy.model(paths.STATE), toy.model()) == ("a", "ab")

    toy.feed("c")
    toy.fail("report", "gate")
    with pytest.raises(GateError):
        build()
    assert "the state stays" in weeks.start(WEEK_2, Pipeline())
    build()
    assert (toy.model(paths.STATE), toy.model()) == ("a", "ac")

    weeks.start(WEEK_3, Pipeline())
    assert toy.model(paths.STATE) == "ac"


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_kill_9_at_every_step_of_advancing_leaves_a_whole_state(workspace):
    def killed_at(step):
        steps = itertools.count()

        def hook(event, arguments):
            if event in ("os.rename", "os.mkdir", "os.remove", "os.rmdir") and next(steps) == step:
                os.kill(os.getpid(), signal.SIGKILL)

        sys.addaudithook(hook)
        state.replace()

    outcomes = set()
    for step in itertools.count():
        shutil.rmtree(paths.DATA, ignore_errors=True)
        for folder in state.CARRIED:
            files.write_text(folder / "file", "new")
            files.write_text(state.earlier(folder) / "file", "old")
        process = multiprocessing.get_context("fork").Process(target=killed_at, args=(step,))
        process.start()
        process.join()
        if process.exitcode == 0:
            break
        state.recover()
        outcomes.add(tuple(path.read_text() for path in paths.STATE.glob("*/*")))
        state.replace()
        assert not list(paths.DATA.glob(".state*"))
    assert outcomes == {(age,) * len(state.CARRIED) for age in ("old", "new")}


def test_status_says_what_is_stale_failed_or_due(toy, build):
    assert endcap.status().stale == ["ingest", "train", "report"]
    build()
    assert "Build: up to date." in str(endcap.status())

    toy.feed("bad")
    assert endcap.status().stale == ["ingest"]
    toy.fail("ingest", "gate")
    with pytest.raises(GateError, match="stage ingest failed: a gate <fault>"):
        build()
    weeks.settle(datetime(2020, 1, 6, tzinfo=UTC))
    said = str(endcap.status())
    assert all(part in said for part in ("Failed: stage ingest", "a gate <fault>", "Due: the rebuild of Mon"))
    assert "a gate &lt;fault&gt;" in endcap.status().report.read_text(encoding="utf-8")

    toy.feed("a")  # Only the last stage runs: the rest come back from DVC's cache.
    toy.calls()
    files.write_json(failed := paths.GATE_RESULTS / "feed.json", {"passed": False})
    build()
    assert not failed.exists()
    assert toy.calls() == ["report"]
    assert endcap.status().unfinished is None
