"""Killed runs, two runs at once and a full disk."""

import os
import shutil
import signal
import subprocess
import sys
import threading
from pathlib import Path

import psutil
import pytest

import endcap
from endcap import paths, tracking
from endcap.weekly.pipeline import Pipeline

HERE = Path(__file__).parent


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_manual_run_is_refused_while_a_rebuild_has_the_workspace(toy):
    with (pipeline := Pipeline()).alone():
        pipeline.run("ingest")
        toy.feed("b")
        manual = toy.start("dvc", "repro")
        assert "is busy" in manual.communicate()[0] and manual.returncode
        assert (paths.WORK / "products.txt").read_text() == "a"


def test_a_rebuild_waits_for_a_manual_run(toy, build, capsys):
    manual, _ = toy.hang("dvc", "repro")
    assert "Build: running. Last stage started: train" in str(endcap.status())
    ran = []
    rebuild = threading.Thread(target=lambda: ran.append(build()))
    rebuild.start()
    toy.wait_for(lambda: "Waiting for a `dvc repro`" in capsys.readouterr().err)
    toy.release()
    rebuild.join()
    assert (manual.wait(), ran, toy.calls()) == (0, [[]], ["ingest", "train", "report"])


@pytest.mark.parametrize("shell", ["/bin/sh", "/bin/bash"])
def test_kill_9_on_dvc_ends_its_stage_and_the_next_run_succeeds(toy, build, monkeypatch, shell):
    monkeypatch.setenv("SHELL", shell)
    manual, stage = toy.hang("dvc", "repro")
    manual.kill()  # Not waited for, so it is a zombie, whose claims DVC would respect.
    toy.wait_for(lambda: has_ended(stage), seconds=30)
    assert "killed" in endcap.status().unfinished.message
    assert build() == ["train", "report"]


def test_files_of_dvc_that_a_crash_tore_are_repaired_without_retraining(toy, build):
    build()
    toy.calls()
    for name in ("dvc.lock", ".dvc/tmp/rwlock"):
        Path(name).write_text('{"stages": {"tra')
    build()
    assert toy.calls() == ["report"]
    assert Pipeline().is_finished()


@pytest.mark.slow
def test_kill_9_while_mlflow_makes_its_database(workspace):
    script = """
import os, sqlalchemy
from endcap import tracking
@sqlalchemy.event.listens_for(sqlalchemy.engine.Engine, "after_cursor_execute")
def kill(connection, cursor, statement, *others):
    if "CREATE TABLE latest_metrics" in statement:
        os.kill(os.getpid(), 9)
tracking.client()
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == -signal.SIGKILL
    assert tracking.client().create_experiment("next")


@pytest.fixture
def live(copy):
    """The real pipeline in its second week: a live release, and decisions that aren't published."""
    (sheet,) = paths.SCREENING.glob("*/channels.csv")
    header, *rows = sheet.read_text(encoding="utf-8-sig").splitlines()
    assert header.startswith("decision,")
    sheet.write_text("\n".join([header, *(f"approve{row}" for row in rows[:2]), *rows[2:]]), encoding="utf-8")
    endcap.publish()
    sheet.write_text("\n".join([header, *(f"approve{row}" for row in rows[:4]), *rows[4:]]), encoding="utf-8")
    catalog = Path("catalog.csv").read_text(encoding="utf-8").splitlines()
    Path("catalog.csv").write_text("\n".join(catalog[:-20]), encoding="utf-8")
    found = [*paths.SCREENING.rglob("*"), *paths.RELEASES.rglob("*")]
    return {path: path.read_bytes() for path in found if path.is_file()}


@pytest.mark.slow
def test_kill_9_during_every_stage(live, tmp_path):
    endcap.advance()
    Path("dvc.lock").unlink()  # So that every stage runs.
    shutil.rmtree(".dvc/cache/runs")
    killer = tmp_path / "bin/endcap-stage"
    killer.parent.mkdir()
    killer.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{HERE / "killed_stage.py"}" "$@"\n')
    killer.chmod(0o755)
    environment = os.environ | {"PATH": f"{killer.parent}{os.pathsep}{os.environ['PATH']}"}

    stages = Pipeline().stages()
    for expected in [-signal.SIGKILL] * len(stages) + [0]:
        run = subprocess.run(["dvc", "repro"], env=environment, start_new_session=True, capture_output=True)
        assert run.returncode == expected, run.stderr.decode()
        assert {path: path.read_bytes() for path in live} == live
    assert Path("killed.txt").read_text().split() == stages
    assert len(list(paths.SCREENING.iterdir())) == 2
    assert "Build: up to date." in str(endcap.status())
    endcap.publish()
    assert endcap.status().screening.live_channels > 2


def on_a_small_disk(disk, kilobytes_free, command):
    """See full_disk.py. The disk is mounted in a namespace of its own, which needs no privileges."""
    disk.mkdir()
    mounted = ["unshare", "-rm", "sh", "-c", 'mount -t tmpfs -o size=256m tmpfs "$0" && exec "$@"', disk]
    if not shutil.which("unshare") or subprocess.run([*mounted, "true"]).returncode:
        pytest.skip("this system can't mount a small disk")
    script = [sys.executable, HERE / "full_disk.py", disk, ",".join(map(str, kilobytes_free))]
    return subprocess.run([*mounted, *script, *command]).returncode


@pytest.mark.slow
def test_a_disk_that_fills_at_any_point_of_a_run(toy, build, tmp_path):
    build()
    toy.feed("b")
    script = (
        "from endcap.weekly.pipeline import Pipeline as P\nwith (p := P()).alone(): [*map(p.run, p.stages())]"
    )
    assert on_a_small_disk(tmp_path / "disk", range(0, 24, 4), [sys.executable, "-c", script]) == 0


@pytest.fixture
def own_server(tmp_path, monkeypatch):
    monkeypatch.delenv("PREFECT_API_URL", raising=False)
    monkeypatch.setenv("PREFECT_HOME", str(tmp_path / "prefect"))


@pytest.mark.slow
def test_a_disk_that_fills_while_prefect_makes_its_database(toy, own_server, tmp_path):
    assert on_a_small_disk(tmp_path / "disk", [0, 200, 1500], ["endcap", "rebuild"]) == 0


@pytest.mark.slow
def test_a_full_disk_during_a_real_rebuild(live, own_server, tmp_path):
    paths.PARAMS.write_text(endcap.params.render(paths.PARAMS, {"schedule": {"retries": 0}}))
    assert on_a_small_disk(tmp_path / "disk", [15_000], ["endcap", "rebuild"]) == 0
