"""`endcap-stage`, except that a stage's first attempt ends in a `kill -9` of the whole run."""

import itertools
import os
import signal
import sys
from pathlib import Path

from endcap.stages import runner

LOG = Path("killed.txt")
renames = itertools.count(1)


def kill():
    with LOG.open("a") as log:
        print(sys.argv[1], file=log)
    os.killpg(0, signal.SIGKILL)


def between_two_outputs(event, arguments):
    is_output = event == "os.rename" and not str(arguments[1]).startswith(("data/reports/", "data/cache/"))
    if is_output and "data/" in str(arguments[1]) and next(renames) == 2:
        kill()


if LOG.exists() and sys.argv[1] in LOG.read_text().split():
    runner.main()
else:
    os.environ["KILLED"] = sys.argv[1]  # So that it gets a fork server of its own, with the hook.
    sys.addaudithook(between_two_outputs)
    runner.main()
    kill()  # It has fewer than two outputs, which DVC has yet to record.
