"""`endcap-stage NAME`: the command that dvc.yaml runs for each stage."""

import argparse
import os
import pkgutil
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import psutil

from endcap import process
from endcap.errors import reported
from endcap.fork_server import ForkServer
from endcap.weekly import locks


def main() -> None:
    process.tune()
    names = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])]
    parser = argparse.ArgumentParser(description="Run one stage of dvc.yaml in the current workspace.")
    parser.add_argument("stage", choices=[name for name in names if name != "runner"])
    start(parser.parse_args().stage, _load, _run)


def start(stage: str, load: Callable[[str], None], work: Callable[[str], None]) -> None:
    """Under DVC, the work ends if DVC is killed."""
    if "DVC_STAGE" not in os.environ:
        work(stage)
    elif sys.platform != "linux":
        locks.when_orphaned(_started_by_dvc(), lambda: os._exit(1))
        work(stage)
    else:
        with reported():
            if code := ForkServer(load, work, psutil.Process(_started_by_dvc().ppid())).run(stage):
                sys.exit(code)


def _load(stage: str) -> None:
    """The stage, and the slow libraries that it would import only as it runs."""
    names = ["endcap.weekly.attempts", f"{__package__}.{stage}"]
    if "train" in stage:
        names += ["torch", "mlflow.store.tracking.sqlalchemy_store"]
    for name in names:
        import_module(name)
    if "endcap.gates" in sys.modules:
        import_module("great_expectations")


def _run(stage: str) -> None:
    from endcap import params  # The command itself must start quickly.
    from endcap.weekly import attempts

    with reported():
        settings = params.load()
        with attempts.running(stage):
            import_module(f"{__package__}.{stage}").main(settings)


def _started_by_dvc() -> psutil.Process:
    """DVC starts a shell. Bash turns into the stage, but sh, the shell of cron and services, stays."""
    stage = psutil.Process()
    with suppress(psutil.Error):
        if (shell := stage.parent()) and shell.environ().get("DVC_STAGE") == os.environ["DVC_STAGE"]:
            return shell
    return stage
