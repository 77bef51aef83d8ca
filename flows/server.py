"""The Prefect server: the one that PREFECT_API_URL names, or the workspace's own on 127.0.0.1."""

import os
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager

import psutil

from endcap import paths
from endcap.errors import EndcapError
from endcap.weekly import locks

HOST = "127.0.0.1"
HOME = paths.DATA / "prefect"
LOG = HOME / "server.log"
START_SECONDS, STOP_SECONDS = 300, 20


@contextmanager
def connected(port: int, *, start: bool = True) -> Iterator[str]:
    """Point Prefect at a server and yield its API's address. Port 0 means any that is free."""
    from prefect.settings import PREFECT_API_URL, get_current_settings, temporary_settings

    if url := get_current_settings().api.url:
        _require_answer(url)
        yield url
        return
    port = _free_port(port) if start else port
    url = f"http://{HOST}:{port}/api"
    process = _launch(port) if start else None
    try:
        _wait_for(url, process)
        with temporary_settings({PREFECT_API_URL: url}):
            yield url
    finally:
        if process:
            _send_what_is_queued()
            _stop(process)


def _require_answer(url: str) -> None:
    from prefect import get_client

    with get_client(sync_client=True) as client:
        if problem := client.api_healthcheck():
            raise OSError(f"Prefect doesn't answer at {url} ({problem}). Start it, or unset PREFECT_API_URL.")


def _free_port(port: int) -> int:
    try:
        with socket.create_server((HOST, port)) as probe:
            return int(probe.getsockname()[1])
    except OSError as error:
        raise EndcapError(
            f"port {port} can't be used ({os.strerror(error.errno or 0)}). Set schedule.port in params.yaml, "
            "or set PREFECT_API_URL to use a Prefect server that is already running."
        ) from None


def _launch(port: int) -> subprocess.Popen[bytes]:
    HOME.mkdir(parents=True, exist_ok=True)
    settings = {
        "PREFECT_HOME": str(HOME.resolve()),
        "PREFECT_SERVER_UI_SHOW_PROMOTIONAL_CONTENT": "false",
        # The API has no password, and by default any web page that the user opens may call it.
        "PREFECT_SERVER_API_CORS_ALLOWED_ORIGINS": f"http://{HOST}:{port},http://localhost:{port}",
        "PREFECT_SERVER_API_CSRF_PROTECTION_ENABLED": "true",
        "PREFECT_UI_API_URL": "/api",
    }
    command = [sys.executable, "-m", __name__, "server", "start", "--host", HOST, "--port", str(port)]
    with LOG.open("wb") as log:
        # In its own session it outlasts Ctrl-C, and can record how the runs ended.
        return subprocess.Popen(
            command,
            env=os.environ | settings,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )


def _wait_for(url: str, process: subprocess.Popen[bytes] | None) -> None:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    deadline = time.monotonic() + START_SECONDS
    while time.monotonic() < deadline and not (process and process.poll() is not None):
        try:
            with direct.open(f"{url}/health", timeout=5):
                return
        except OSError:
            time.sleep(0.25)
    raise OSError(f"the Prefect server did not start. See {LOG}.")


def _send_what_is_queued() -> None:
    """Or Prefect would try for a minute, on exit, to reach the stopped server."""
    from prefect.events.worker import EventsWorker
    from prefect.logging.handlers import APILogWorker

    for worker in (APILogWorker, EventsWorker):
        worker.drain_all(timeout=STOP_SECONDS)


def _stop(process: subprocess.Popen[bytes]) -> None:
    process.terminate()
    try:
        process.wait(STOP_SECONDS)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


if __name__ == "__main__":
    # Left behind, the server would keep the port from the next `endcap schedule`.
    locks.when_orphaned(psutil.Process(), lambda: os.kill(os.getpid(), signal.SIGTERM))
    from prefect.cli import app

    app()
