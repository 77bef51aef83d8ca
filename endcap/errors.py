"""Errors that users can act on, and their exit codes."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager


class EndcapError(Exception):
    """Bad input or settings. The message names the cause and what to do next."""

    exit_code = 2


class GateError(EndcapError):
    """Data or a model failed a quality gate. Running again won't help."""

    exit_code = 3


class OutageError(EndcapError):
    """A server is down or out of reach. Running again may help."""

    exit_code = 1


@contextmanager
def reported() -> Iterator[None]:
    """Turn an expected failure into a message and an exit code, without a traceback."""
    try:
        yield
    except (EndcapError, OSError) as error:
        print(f"endcap: {error}", file=sys.stderr)
        sys.exit(error.exit_code if isinstance(error, EndcapError) else 1)
    except KeyboardInterrupt:
        sys.exit(130)
