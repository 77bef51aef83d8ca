import subprocess
import sys

import psutil

STAGE = """
import os, time
from endcap import aside
aside.load("mlflow")
print(aside.call("mlflow", os.getpid), flush=True)
time.sleep(60)
"""


def test_the_second_process_ends_with_a_killed_stage():
    with subprocess.Popen([sys.executable, "-c", STAGE], stdout=subprocess.PIPE) as stage:
        second = psutil.Process(int(stage.stdout.readline()))
        stage.kill()
    _, alive = psutil.wait_procs([second], timeout=5)
    running = [process for process in alive if process.status() != psutil.STATUS_ZOMBIE]
    for process in running:
        process.kill()
    assert not running
