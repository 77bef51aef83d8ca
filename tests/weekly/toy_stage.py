"""A stage of the toy pipeline. Each line of faults/NAME is what goes wrong in one attempt."""

import os
import sys
import time
from pathlib import Path

from endcap.stages import runner

from endcap import files, paths
from endcap.errors import EndcapError, GateError, reported
from endcap.weekly import attempts


def work(stage):
    with Path("calls.txt").open("a") as calls:
        print(stage, file=calls)
    faults = Path("faults", stage)
    fault, *later = faults.read_text().split() or [""] if faults.exists() else [""]
    if fault:
        faults.write_text("\n".join(later))
    errors = {"gate": GateError, "input": EndcapError, "passing": OSError}
    if fault in errors:
        raise errors[fault](f"a {fault} <fault>")
    if fault == "hang":
        files.write_text(Path("hanging"), str(os.getpid()))
        while Path("hanging").exists():
            time.sleep(0.05)

    if stage == "ingest":
        files.write_text(paths.WORK / "products.txt", Path("feed.txt").read_text())
    elif stage == "train":
        earlier = paths.STATE / "models/toy/weights"
        learned = earlier.read_text() if earlier.exists() else ""
        files.write_text(paths.MODELS / "toy/weights", learned + (paths.WORK / "products.txt").read_text())
        files.write_json(paths.METRICS / "toy.json", {"auc": 0.9})
        files.write_text(paths.CURVES / "toy.csv", "step,loss\n1,1\n")
        files.write_text(paths.TITLES / "toy.txt", "a title")
        files.write_json(
            paths.GATE_RESULTS / "toy.json",
            {"gate": "toy", "passed": True, "checks": [{"check": "it learns", "passed": True, "detail": ""}]},
        )
    else:
        attempts.forget()


def run(stage):
    with reported(), attempts.running(stage):
        work(stage)


runner.start(sys.argv[1], lambda stage: None, run)
