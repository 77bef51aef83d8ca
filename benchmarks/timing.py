"""A command's time and peak memory, with every process that it starts."""

import ctypes
import json
import os
import re
import subprocess
import sys
import threading
import time
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import psutil

ROOT = Path(__file__).parent.parent
PR_SET_CHILD_SUBREAPER = 36
STAGE = re.compile(r"Running stage '(\w+)'")


def command(work: str, *arguments: str) -> None:
    """Run it in the current folder, and print one line of JSON. Under DVC, that has each stage's seconds."""
    environment = os.environ | {"PYTHONUNBUFFERED": "1", "PYTHONPATH": str(ROOT)}
    # The stages' fork server outlives the process that starts it, and must still be counted.
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1)
    others = set(psutil.Process().children(recursive=True))
    before, start, ended = os.times(), time.perf_counter(), threading.Event()
    output, stages, sizes = [], [], [0]
    with subprocess.Popen(
        arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, env=environment
    ) as running:
        threading.Thread(target=_watch, args=(others, sizes, ended)).start()
        for line in running.stdout or ():
            output.append(line)
            if stage := STAGE.match(line):
                stages.append((stage[1], time.perf_counter()))
    ended.set()
    if running.returncode:
        sys.exit(f"{work} failed:\n{''.join(output[-30:])}")
    end = time.perf_counter()
    psutil.wait_procs(_started_since(others), timeout=5)
    after = os.times()
    found = {
        "work": work,
        "seconds": round(end - start, 1),
        "cpu_seconds": round(sum(after[2:4]) - sum(before[2:4]), 1),
        "peak_megabytes": max(sizes) >> 20,
        "stages": {name: round(b - a, 1) for (name, a), (_, b) in pairwise([*stages, ("", end)])},
    }
    print(json.dumps({name: value for name, value in found.items() if value != {}}), flush=True)


def python(work: str, code: str) -> None:
    command(work, sys.executable, "-c", code)


def absolute(path: str) -> Path:
    return Path(path).resolve()


def _started_since(others: set[psutil.Process]) -> list[psutil.Process]:
    return [each for each in psutil.Process().children(recursive=True) if each not in others]


def _watch(others: set[psutil.Process], sizes: list[int], ended: threading.Event) -> None:
    """An upper bound: what a stage shares with the fork server counts twice."""
    while not ended.wait(0.25):
        with suppress(psutil.Error):
            sizes.append(sum(each.memory_info().rss for each in _started_since(others)))
