"""What surrounds every stage: one runs at a time, and a failure is kept until a build finishes."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from typing import NamedTuple

from endcap import files, paths
from endcap.errors import EndcapError
from endcap.weekly import locks, state

# The report stage depends on this folder, so a failure makes it run even if nothing else has changed.
UNFINISHED = paths.REPORTS / "unfinished"
_STARTED, _FAILED, _ABOUT = (UNFINISHED / name for name in ("started.json", "failed.json", "about.txt"))


class Attempt(NamedTuple):
    stage: str
    time: str
    message: str = "it was killed or interrupted, or the disk is full."


@contextmanager
def running(stage: str) -> Iterator[None]:
    with locks.holding(locks.STAGE):
        state.recover()
        _drop_failed_gates()
        if not _ABOUT.exists():  # DVC warns of an empty dependency.
            files.write_text(_ABOUT, "A stage that is running, or that stopped a run, is recorded here.\n")
        attempt = Attempt(stage, datetime.now().astimezone().isoformat(" ", timespec="seconds"))
        files.write_json(_STARTED, attempt._asdict())
        try:
            yield
        except Exception as error:
            with suppress(OSError):  # A full disk must not hide the error itself.
                _record(attempt, error)
            raise
        _STARTED.unlink(missing_ok=True)


def unfinished() -> Attempt | None:
    """The stage that is running, or else the last to stop a run since a build finished."""
    for path in (_STARTED, _FAILED):
        with suppress(FileNotFoundError):
            return Attempt(**files.read_json(path))
    return None


def forget() -> None:
    """For the end of a build."""
    _FAILED.unlink(missing_ok=True)


def _drop_failed_gates() -> None:
    """They belong to an earlier run, and a stage that comes back from DVC's cache won't overwrite them."""
    for path in paths.GATE_RESULTS.glob("*.json"):
        if not files.read_json(path)["passed"]:
            path.unlink()


def _record(attempt: Attempt, error: Exception) -> None:
    is_expected = isinstance(error, EndcapError | OSError)
    attempt = attempt._replace(message=str(error) if is_expected else repr(error))
    files.write_json(_STARTED, attempt._asdict())
    _STARTED.replace(_FAILED)
    if isinstance(error, EndcapError):
        from endcap.weekly import report

        report.write(attempt)
