"""Backups of what no rebuild can bring back. A push only ever adds, so it can't spoil an earlier one."""

import hashlib
import uuid
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from datetime import UTC, datetime
from pathlib import Path

import fsspec
from pydantic import ValidationError

from endcap import files, params, paths
from endcap.errors import EndcapError
from endcap.screening import releases, store
from endcap.weekly import locks, state, weeks

KEPT = (paths.SCREENING, paths.STATE, paths.RELEASES, paths.USER_SCENES)


class Snapshot(store.Stored):
    files: dict[str, str]  # SHA-256 by path.


class _Remote:
    """files/<SHA-256> and snapshots/<time>.json, in a folder or at an fsspec URL."""

    def __init__(self, location: str) -> None:
        try:
            self.system, self.root = fsspec.core.url_to_fs(location)
        except (ImportError, ValueError) as error:
            raise EndcapError(f"the backup location can't be used: {error}") from None

    def names(self, folder: str) -> list[str]:
        return sorted(path.rpartition("/")[2] for path in self.system.glob(f"{self.root}/{folder}/[!.]*"))

    def read(self, folder: str, name: str) -> bytes:
        return bytes(self.system.cat_file(f"{self.root}/{folder}/{name}"))

    def write(self, folder: str, name: str, content: bytes) -> None:
        self.system.makedirs(f"{self.root}/{folder}", exist_ok=True)
        scratch = f"{self.root}/{folder}/.{uuid.uuid4().hex}"
        try:
            self.system.pipe_file(scratch, content)
            self.system.mv(scratch, f"{self.root}/{folder}/{name}")
        finally:
            if self.system.exists(scratch):
                self.system.rm_file(scratch)


def push(location: Path | str | None = None, workspace: Path | str = Path()) -> str:
    """Add a snapshot of the decisions, state and releases, and return its name."""
    with _opened(location, workspace) as remote:
        if not has_rounds():  # An empty snapshot would hide the good ones.
            raise EndcapError("there is no round to back up yet. To restore a backup, run `endcap pull`.")
        stored, digests = set(remote.names("files")), {}
        for path in _kept_files():
            content = path.read_bytes()  # Once, as a reviewer may save the sheet meanwhile.
            digests[path.as_posix()] = digest = hashlib.sha256(content).hexdigest()
            if digest not in stored:
                remote.write("files", digest, content)
                stored.add(digest)
        name = f"{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}"
        remote.write("snapshots", f"{name}.json", Snapshot(files=digests).model_dump_json(indent=2).encode())
    return name


def pull(
    location: Path | str | None = None, workspace: Path | str = Path(), snapshot: str | None = None
) -> str:
    """Restore a snapshot, by default the latest, and return its name. No file is ever replaced."""
    with _opened(location, workspace) as remote:
        names = [name.removesuffix(".json") for name in remote.names("snapshots")]
        if not names or (snapshot and snapshot not in names):
            known = f"The latest are {', '.join(names[-5:])}." if names else "Check the location."
            raise EndcapError(f"{remote.root} holds no such backup. {known}")
        name = snapshot or names[-1]
        wanted = _listing(remote, name)
        if clashes := [path for path in wanted if path.exists() and store.digest(path) != wanted[path]]:
            raise EndcapError(
                f"{len(clashes)} of the files here differ from the backup, such as {clashes[0]}. "
                "Nothing was changed. Move them away, or pull into a fresh clone."
            )
        # The pointer comes last, so that it never names a release that is half restored.
        for path in sorted(wanted, key=lambda path: path == releases.POINTER):
            if not path.exists():
                _restore(remote, path, wanted[path])
    return name


def has_rounds() -> bool:
    return bool(store.folders(paths.SCREENING))


@contextmanager
def _opened(location: Path | str | None, workspace: Path | str) -> Iterator[_Remote]:
    usual = params.load(Path(workspace)).schedule.backup
    remote = _Remote(str(location)) if location else None  # Relative to the caller's folder.
    with chdir(workspace):
        if remote is None and usual is None:
            raise EndcapError("name a folder or URL for the backup, or set schedule.backup in params.yaml.")
        with locks.holding(locks.REBUILD), store.writing(Path(), paths.RELEASES):
            state.recover()
            yield remote or _Remote(str(usual))


def _kept_files() -> list[Path]:
    found = [weeks.RECORD, *(path for folder in KEPT for path in sorted(folder.rglob("*")))]
    return [path for path in found if path.is_file() and _is_kept(path)]


def _is_kept(path: Path) -> bool:
    """Hidden names are scratch files, and ~$ marks a sheet that is open in Excel."""
    inside = path == weeks.RECORD or any(path.is_relative_to(folder) for folder in KEPT)
    return inside and not any(part.startswith((".", "~$")) for part in path.parts)


def _listing(remote: _Remote, name: str) -> dict[Path, str]:
    try:
        listed = Snapshot.model_validate_json(remote.read("snapshots", f"{name}.json")).files
        if all(_is_kept(Path(path)) for path in listed):
            return {Path(path): digest for path, digest in listed.items()}
    except ValidationError:
        pass
    raise EndcapError(f"snapshot {name} is damaged. Choose an earlier one with --snapshot.")


def _restore(remote: _Remote, path: Path, digest: str) -> None:
    content = remote.read("files", digest)
    if hashlib.sha256(content).hexdigest() != digest:
        raise EndcapError(f"the backup's copy of {path} is damaged. Choose another snapshot with --snapshot.")
    with files.replacing(path) as scratch:
        scratch.write_bytes(content)
    if path.is_relative_to(paths.RELEASES) and path != releases.POINTER:
        path.chmod(path.stat().st_mode & ~0o222)
