"""Locks and processes that leave nothing to clean up after a crash."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import psutil
from filelock import BaseFileLock, FileLock, Timeout

from endcap import paths

REBUILD, STAGE, SCHEDULE = "rebuild", "stage", "schedule"


@contextmanager
def holding(name: str) -> Iterator[None]:
    """Wait for the lock. It may be taken again inside the block, and the system frees it on a crash."""
    lock = _lock(name)
    try:
        lock.acquire(timeout=1)
    except Timeout:
        print(f"Waiting for another {name} in this workspace to end.", file=sys.stderr)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def is_held(name: str) -> bool:
    """By another process."""
    try:
        with _lock(name).acquire(timeout=0.1):
            return False
    except Timeout:
        return True


def when_orphaned(child: psutil.Process, stop: Callable[[], object]) -> None:
    """Call `stop` if the child's parent dies, which `kill -9` gives it no chance to do."""
    parent = child.ppid()

    def watch() -> None:
        with suppress(psutil.NoSuchProcess):
            while child.ppid() == parent:
                time.sleep(0.2)
        stop()

    threading.Thread(target=watch, daemon=True).start()


def _lock(name: str) -> BaseFileLock:
    return FileLock((paths.CACHE / f"{name}.lock").resolve(), is_singleton=True)
