"""Runs each stage of a build in a fork of one process, so that the libraries load once and not for each.

The command that DVC starts only names its stage and waits for the exit code. The first one starts the
server, which ends with DVC. Linux only.
"""

import gc
import multiprocessing
import os
import socket
import struct
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import wait
from pathlib import Path

import psutil

from endcap import text
from endcap.weekly import locks

IDLE_SECONDS = 30  # A program that calls `endcap.rebuild()` may live on.
WATCH_SECONDS = 0.2
READY, FAILED = b".", 1


@dataclass
class ForkServer:
    load: Callable[[str], None]  # In the server, for this stage and later ones.
    work: Callable[[str], None]  # In a fork.
    dvc: psutil.Process

    def run(self, stage: str) -> int:
        """The stage's exit code."""
        address = self._address()
        if (code := _ask(address, stage)) is None:
            self._start(address)
            code = _ask(address, stage)
        return FAILED if code is None else code

    def _address(self) -> str:
        """A fork has the server's code, folder, output and environment, so a change needs a new server."""
        sources = Path(__file__).parent.rglob("*.py", recurse_symlinks=True)
        code = max(file.stat().st_mtime_ns for file in sources)
        places = [(found.st_dev, found.st_ino) for found in (Path().stat(), os.fstat(1), os.fstat(2))]
        environment = sorted(pair for pair in os.environ.items() if pair[0] != "DVC_STAGE")
        return "\0endcap-" + text.digest(repr((self.dvc.pid, code, places, environment)))

    def _start(self, address: str) -> None:
        with socket.create_server(address, family=socket.AF_UNIX) as listener:
            if not os.fork():
                try:
                    self._serve(listener)
                finally:
                    os._exit(0)

    def _serve(self, listener: socket.socket) -> None:
        while self._wait([listener.fileno()], IDLE_SECONDS):
            with listener.accept()[0] as command:
                if _is_own(command):
                    command.sendall(READY)
                    code = self._fork(command.recv(256).decode(), command, listener)
                    command.sendall(b"%d" % code)

    def _fork(self, stage: str, command: socket.socket, listener: socket.socket) -> int:
        def work() -> None:
            command.close()
            listener.close()
            locks.when_orphaned(psutil.Process(), lambda: os._exit(FAILED))
            self.work(stage)

        with suppress(Exception):  # The stage will meet the same error, and report it.
            self.load(stage)
        gc.freeze()  # A sweep would copy every shared page.
        fork = multiprocessing.get_context("fork").Process(target=work)
        fork.start()
        if fork.sentinel not in self._wait([fork.sentinel, command.fileno()]):
            fork.kill()  # As the command or DVC was.
        fork.join()
        code = fork.exitcode or 0
        return code if code >= 0 else 128 - code  # As a shell reports a signal.

    def _wait(self, files: list[int], seconds: float = float("inf")) -> list[object]:
        """The files that have something to say. None, if the time is up or DVC has ended."""
        end = time.monotonic() + seconds
        with suppress(psutil.NoSuchProcess):
            while time.monotonic() < end and self.dvc.status() != psutil.STATUS_ZOMBIE:
                if ready := wait(files, WATCH_SECONDS):
                    return list(ready)
        return []


def _ask(address: str, stage: str) -> int | None:
    """None if no server took the stage."""
    code = None
    with socket.socket(socket.AF_UNIX) as server, suppress(ConnectionError):
        server.connect(address)
        if _is_own(server) and server.recv(1) == READY:  # One that is just ending doesn't answer.
            code = FAILED
            server.sendall(stage.encode())
            code = int(server.recv(8) or FAILED)
    return code


def _is_own(peer: socket.socket) -> bool:
    """An address without a file leaves nothing behind, but is open to every user of the machine."""
    _, user, _ = struct.unpack("iII", peer.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12))
    return bool(user == os.geteuid())
