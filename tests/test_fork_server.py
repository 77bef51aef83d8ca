import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="stages run in forks only on Linux")

COMMAND = """
import os, sys, time, psutil
from endcap import fork_server
loaded, ran = [], []

def work(stage):
    ran.append(stage)
    print(os.getpid(), os.getppid(), ",".join(loaded), ",".join(ran), os.environ.get("SHOP"), flush=True)
    if stage == "slow":
        time.sleep(60)
    sys.exit(3 if stage == "gated" else 0)

fork_server.IDLE_SECONDS = float(os.environ.get("IDLE", 30))
sys.exit(fork_server.ForkServer(loaded.append, work, psutil.Process(os.getppid())).run(sys.argv[1]))
"""


@pytest.fixture
def dvc(tmp_path):
    """Starts a shell script in DVC's place, in which `stage NAME` runs a stage."""
    (tmp_path / "command.py").write_text(COMMAND)
    started = []

    def start(script):
        script = f'stage() {{ "{sys.executable}" command.py "$1"; }}; {script}; true'
        options = {"stdout": subprocess.PIPE, "text": True, "start_new_session": True}
        started.append(subprocess.Popen(["bash", "-c", script], cwd=tmp_path, **options))
        return started[-1]

    yield start
    for shell in started:
        with shell, suppress(ProcessLookupError):
            os.killpg(shell.pid, signal.SIGKILL)


def lines(shell):
    """This also waits for the server, which holds the pipe."""
    return [line.split() for line in shell.communicate(timeout=20)[0].splitlines()]


def ends(pid):
    with suppress(psutil.NoSuchProcess):
        for _ in range(100):
            if psutil.Process(int(pid)).status() == psutil.STATUS_ZOMBIE:
                break
            time.sleep(0.05)
        else:
            return False
    return True


def test_stages_share_what_was_loaded_and_nothing_else(dvc):
    first, second = lines(dvc("stage ingest; stage split"))
    assert first[1] == second[1]
    assert second[2:4] == ["ingest,split", "split"]
    assert ends(second[1])


def test_a_failed_stage_keeps_its_exit_code(dvc):
    assert lines(dvc("stage gated; echo $?; stage split; echo $?"))[1::2] == [["3"], ["0"]]


def test_a_stage_has_its_own_environment_and_output(dvc, tmp_path):
    printed = lines(dvc("SHOP=a stage ingest; SHOP=b stage ingest; SHOP=b stage split > log"))
    assert [line[4] for line in printed] == ["a", "b"]
    assert (tmp_path / "log").read_text().split()[3] == "split"


def test_an_idle_server_ends_and_is_replaced(dvc):
    first, second = lines(dvc("export IDLE=0.3; stage ingest; sleep 1; stage split"))
    assert first[1] != second[1]
    assert second[2] == "split"


@pytest.mark.parametrize(("victim", "code"), [("stage", "137"), ("server", "1"), ("command", "137")])
def test_killing_any_part_ends_the_stage_as_failed(dvc, victim, code):
    shell = dvc("stage slow; echo $?")
    stage, server, *_ = shell.stdout.readline().split()
    pid = {"stage": stage, "server": server, "command": psutil.Process(shell.pid).children()[0].pid}[victim]
    os.kill(int(pid), signal.SIGKILL)
    assert shell.stdout.readline().strip() == code
    assert ends(stage)


def test_nothing_outlives_a_killed_dvc(dvc):
    shell = dvc("stage slow")
    stage, server, *_ = shell.stdout.readline().split()
    shell.kill()
    assert ends(stage)
    assert ends(server)
