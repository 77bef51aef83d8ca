import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from endcap import files, paths, workspace

STAGE = f'\'"{sys.executable}" "{Path(__file__).parent / "toy_stage.py"}"'
# Listed backwards: the order must come from the graph.
PIPELINE = f"""
stages:
  report:
    cmd: {STAGE} report'
    deps: [data/models, data/metrics, data/curves, data/reports/unfinished]
  train:
    cmd: {STAGE} train'
    deps: [data/work/products.txt, data/state]
    outs: [data/models/toy, data/metrics/toy.json, data/curves/toy.csv]
  ingest:
    cmd: {STAGE} ingest'
    deps: [feed.txt]
    outs: [data/work/products.txt]
"""


class Toy:
    """A workspace whose stages take a moment. Its model is the text of each feed that it was trained on."""

    def __init__(self, folder, schedule="retry_seconds: 0"):
        self.folder, self.processes = folder, []
        for name, content in {
            "dvc.yaml": PIPELINE,
            "params.yaml": f"schedule: {{{schedule}}}",
            ".dvc/config": workspace.DVC_CONFIG + "    no_scm = true\n",
            "feed.txt": "a",
        }.items():
            files.write_text(folder / name, content)
        (folder / paths.STATE).mkdir(parents=True)

    def feed(self, content):
        (self.folder / "feed.txt").write_text(content)

    def fail(self, stage, *faults):
        files.write_text(self.folder / "faults" / stage, "\n".join(faults))

    def calls(self):
        """The stages that started since this was last asked."""
        log = self.folder / "calls.txt"
        log.touch()
        calls = log.read_text().split()
        log.unlink()
        return calls

    def model(self, root=paths.DATA):
        return (self.folder / root / "models/toy/weights").read_text()

    def start(self, *command, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True} | options
        self.processes.append(subprocess.Popen(command, cwd=self.folder, start_new_session=True, **options))
        return self.processes[-1]

    def hang(self, *command):
        """Start the command, and return it with the process id of its train stage once that hangs."""
        self.fail("train", "hang")
        process = self.start(*command)
        self.wait_for((self.folder / "hanging").exists)
        return process, int((self.folder / "hanging").read_text())

    def release(self):
        (self.folder / "hanging").unlink()

    @staticmethod
    def wait_for(condition, seconds=300, pause=0.1):
        deadline = time.monotonic() + seconds
        while not (found := condition()):
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(pause)
        return found

    def stop(self):
        for process in self.processes:
            if process.poll() is None:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
            process.wait()


@pytest.fixture(scope="module")
def make_toy(tmp_path_factory):
    made = []

    def make(**options):
        made.append(Toy(tmp_path_factory.mktemp("toy"), **options))
        return made[-1]

    yield make
    for toy in made:
        toy.stop()


@pytest.fixture
def toy(make_toy, monkeypatch):
    made = make_toy()
    monkeypatch.chdir(made.folder)
    yield made
    made.stop()


@pytest.fixture
def build():
    """What the flow does, without Prefect."""
    from endcap.weekly.pipeline import Pipeline

    def build():
        with (pipeline := Pipeline()).alone():
            return [stage for stage in pipeline.stages() if pipeline.run(stage)]

    return build
