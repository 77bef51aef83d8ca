"""A second process that loads a slow library while a stage does its work, and then makes its calls."""

import importlib
import os
import signal
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import Any, TypeVar

import psutil

from endcap.weekly import locks

Result = TypeVar("Result")

_processes: dict[str, ProcessPoolExecutor] = {}


def load(library: str, *modules: str) -> None:
    _processes[library] = ProcessPoolExecutor(1, initializer=_end_with_parent)
    for module in (library, *modules):
        _processes[library].submit(_import, module)


def call(library: str, function: Callable[..., Result], *arguments: Any) -> Result:
    """In the process that loaded the library, or here if there is none."""
    process = _processes.get(library)
    return process.submit(function, *arguments).result() if process else function(*arguments)


def _import(module: str) -> None:
    importlib.import_module(module)


def _end_with_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to report.
    locks.when_orphaned(psutil.Process(), lambda: os._exit(1))
