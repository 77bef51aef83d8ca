"""What rounds and releases share: versioned JSON, in numbered folders that appear whole or not at all."""

import hashlib
import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Self

from pydantic import BaseModel, ValidationError

from endcap import files, paths
from endcap.errors import EndcapError

FORMAT = 1
_UNFINISHED = ".unfinished-"
_LOCK_WAIT_SECONDS = 120


class Stored(BaseModel):
    """A file that users keep. A field may be added with a default; any other change needs a new FORMAT."""

    format: int = FORMAT

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            content = path.read_bytes()
            if Stored.model_validate_json(content).format > FORMAT:
                raise EndcapError(f"{path} was written by a later version of Endcap. Upgrade Endcap.")
            return cls.model_validate_json(content)
        except FileNotFoundError, ValidationError:
            raise EndcapError(f"{path} is missing or damaged. Restore it from a backup.") from None

    def save(self, path: Path, indent: int | None = 2) -> None:
        files.write_text(path, self.model_dump_json(indent=indent) + "\n")


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def folders(parent: Path) -> list[Path]:
    """The numbered folders, oldest first."""
    return sorted(path for path in parent.glob("[0-9][0-9][0-9][0-9]-*") if path.is_dir())


def next_name(parent: Path) -> str:
    last = max((int(folder.name[:4]) for folder in folders(parent)), default=0)
    return f"{last + 1:04d}-{date.today()}"


@contextmanager
def writing(workspace: Path, parent: Path) -> Iterator[None]:
    """Be the only writer of `parent`. The system frees the lock when a process dies."""
    from filelock import FileLock, Timeout

    try:
        with FileLock(workspace / paths.CACHE / f"{parent.name}.lock", timeout=_LOCK_WAIT_SECONDS):
            for leftover in (workspace / parent).glob(f"{_UNFINISHED}*"):
                shutil.rmtree(leftover, ignore_errors=True)
            yield
    except Timeout:
        raise EndcapError(f"another Endcap command is writing to {parent}. Try again when it ends.") from None


@contextmanager
def creating(folder: Path) -> Iterator[Path]:
    """Yield a scratch folder that becomes `folder` when the block succeeds."""
    scratch = folder.with_name(f"{_UNFINISHED}{uuid.uuid4().hex}")
    scratch.mkdir(parents=True)
    try:
        yield scratch
        for inner in (scratch, *scratch.rglob("*/")):
            sync(inner)
        scratch.rename(folder)
        sync(folder.parent)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def sync(folder: Path) -> None:
    """Get the folder's entries onto the disk before anything points at them."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
