"""Each fault runs in a fork, which spares every case the start-up time."""

import itertools
import multiprocessing
import os
import resource
import shutil
import signal
import sys
from pathlib import Path

import pytest

from endcap import files, paths, screening
from endcap.screening import opening, releases, rounds, store

pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
WRITES = {"os.rename", "os.mkdir", "os.link", "os.chmod", "os.remove"}


@pytest.fixture
def live(shop):
    """A live release, and a decision that isn't published yet."""
    for name in ("brand", "generator"):
        files.write_text(paths.MODELS / name / "weights.safetensors", name)
    sheets = shop.repro().decide("camp", "approve")
    release = screening.publish()
    sheets.decide("baking", "approve")
    files.write_text(paths.MODELS / "generator/weights.safetensors", "retrained" * 5000)
    return release


def start(function, *arguments):
    process = multiprocessing.get_context("fork").Process(target=function, args=arguments)
    process.start()
    return process


def finish(process):
    process.join(120)
    return process.exitcode


def killed_at(step, function):
    steps = itertools.count()

    def hook(event, arguments):
        if event in WRITES and next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(hook)
    function()


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def check_whole(release):
    folder = releases.folder(Path(), release.id)
    for name, digest in releases.record(Path(), release.id).models.items():
        assert store.digest(folder / "models" / name) == digest
    assert len(list(folder.glob("*.*"))) == 5


def test_kill_9_at_every_step_of_a_publish(live, tmp_path_factory):
    saved = shutil.copytree(paths.RELEASES, tmp_path_factory.mktemp("saved") / "releases")
    before = contents(paths.SCREENING), contents(live.folder)
    outcomes = set()
    for step in itertools.count():
        code = finish(start(killed_at, step, screening.publish))
        if code == 0:
            break
        assert code == -signal.SIGKILL
        release = releases.live(Path())
        check_whole(release)
        outcomes.add(len(release.channels))
        assert (contents(paths.SCREENING), contents(live.folder)) == before

        screening.publish()
        assert len(releases.live(Path()).channels) == 2
        assert not list(paths.RELEASES.glob(".unfinished*"))
        assert screening.rollback().id == live.id
        shutil.rmtree(paths.RELEASES)
        shutil.copytree(saved, paths.RELEASES)
    assert outcomes == {1, 2}  # Killed both before and after the pointer moved.


def test_kill_9_while_a_round_opens(shop):
    first = shop.repro().decide("camp", "approve")
    before = contents(first.folder)
    shop.add("camp", "new")
    expected = contents(shop.repro().folder)
    for step in itertools.count():
        shutil.rmtree(rounds.folders(Path())[1])
        if finish(start(killed_at, step, opening.open_round)) == 0:
            break
        assert contents(opening.open_round()[0]) == expected
        assert contents(first.folder) == before
    assert step > 5


@pytest.mark.parametrize("room", [0, 100, 3000, 20000])
def test_a_full_disk(live, room):
    def publish_without_room():
        # The kernel then fails a write partway, as it does when the disk is full.
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
        try:
            screening.publish()
        except OSError:
            os._exit(28)

    before = contents(paths.SCREENING), contents(paths.RELEASES)
    assert finish(start(publish_without_room)) == 28
    assert (contents(paths.SCREENING), contents(paths.RELEASES)) == before
    assert screening.publish().id != live.id


def test_several_publishes_at_once_make_one_release(live):
    before = contents(paths.SCREENING), contents(live.folder)
    barrier = multiprocessing.get_context("fork").Barrier(3)
    processes = [start(lambda: (barrier.wait(), screening.publish())) for _ in range(3)]
    assert [finish(process) for process in processes] == [0, 0, 0]
    release = releases.live(Path())
    check_whole(release)
    assert [folder.name for folder in store.folders(paths.RELEASES)] == [live.id, release.id]
    assert (contents(paths.SCREENING), contents(live.folder)) == before
