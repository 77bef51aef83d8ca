"""A second process that loads a slow library while a stage does its work, and then makes its calls."""

import importlib.util
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import Any

import psutil

from endcap.weekly import locks

_processes: dict[str, ProcessPoolExecutor] = {}


def load(library: str) -> None:
    # A fork server, the default, would be the parent instead of the stage, and outlive it.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    _processes[library] = ProcessPoolExecutor(1, context, _end_with_parent)
    _processes[library].submit({"mlflow": _load_mlflow, "great_expectations": _load_expectations}[library])


def call[Result](library: str, function: Callable[..., Result], *arguments: Any) -> Result:
    """In the process that loaded the library, or here if there is none."""
    process = _processes.get(library)
    return process.submit(function, *arguments).result() if process else function(*arguments)


def stop() -> None:
    """A stage that had no call to make would otherwise wait for the library to load."""
    for process in multiprocessing.active_children() if _processes else ():
        process.kill()


def _load_mlflow() -> None:
    for module in ("mlflow", "mlflow.store.tracking.sqlalchemy_store", "endcap.tracking"):
        importlib.import_module(module)


def _load_expectations() -> None:
    """Half of its time would go on databases and statistical tests, which no gate uses."""
    import scipy

    sys.modules["sqlalchemy"] = None  # type: ignore[assignment]
    if (spec := importlib.util.find_spec("scipy.stats")) and spec.loader:
        spec.loader = importlib.util.LazyLoader(spec.loader)
        scipy.stats = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(scipy.stats)
    importlib.import_module("great_expectations")


def _end_with_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to report.
    locks.when_orphaned(psutil.Process(), lambda: os._exit(1))
