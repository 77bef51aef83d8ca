"""The workspace's DVC pipeline: its order, what is stale, and running it alone."""

import json
import logging
import os
import re
import sys
import sysconfig
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import psutil
from dvc.dvcfile import Lockfile
from dvc.exceptions import DvcException, NotDvcRepoError, ReproductionError
from dvc.lock import LockError
from dvc.repo import Repo
from dvc.repo.reproduce import plan_repro
from dvc.rwlock import RWLOCK_FILE, rwlock

from endcap import paths
from endcap.errors import EndcapError, GateError
from endcap.weekly import attempts, locks, state

LAST_STAGE = "report"
_PERMANENT = {error.exit_code: error for error in (EndcapError, GateError)}


class Pipeline:
    def __init__(self) -> None:
        try:
            self._repo = Repo(str(Path.cwd()), _wait_for_lock=True)
        except NotDvcRepoError:
            raise EndcapError(f"{Path.cwd()} has no .dvc folder. Run `endcap init .` there.") from None
        self._repo.scm_context.quiet = True  # Or it advises `git add` after every stage.
        logging.getLogger("dvc").propagate = False  # It has its own console handler.

    def stages(self) -> list[str]:
        """In the order that `dvc repro` takes."""
        return [stage.addressing for stage in self._plan()]

    def stale(self) -> list[str]:
        """The stages whose settings, inputs or outputs differ from dvc.lock."""
        return [
            stage.addressing
            for stage in self._plan()
            if not stage.always_changed
            and (stage.changed_stage() or any(file.status() for file in [*stage.deps, *stage.outs]))
        ]

    def is_finished(self) -> bool:
        """Whether the models and metrics are those of a build that reached its last stage."""
        last = (stage for stage in self._plan() if stage.addressing == LAST_STAGE)
        built = [dep for stage in last for dep in stage.deps if Path(dep.def_path) in state.CARRIED]
        return bool(built) and not any(dep.status() for dep in built)

    def run(self, stage: str) -> bool:
        """Whether the stage had work to do. An EndcapError means that running it again won't help."""
        # dvc.yaml calls `endcap-stage`, and a service has no activated environment.
        if (scripts := sysconfig.get_path("scripts")) not in os.environ.get("PATH", "").split(os.pathsep):
            os.environ["PATH"] = scripts + os.pathsep + os.environ.get("PATH", os.defpath)
        self._repair_lock_file()
        try:
            return bool(self._repo.reproduce(stage, single_item=True))
        except ReproductionError as error:
            exited = re.search(r"exited with (\d+)$", cause := str(error.__cause__))
            attempt = attempts.unfinished()
            message = attempt.message if exited and attempt and attempt.stage == stage else cause
            kind = _PERMANENT.get(int(exited[1]), OSError) if exited else OSError
            raise kind(f"stage {stage} failed: {message}") from None

    @contextmanager
    def alone(self) -> Iterator[None]:
        """Wait for any other run to end, then make DVC refuse a `dvc repro` until the block ends."""
        with locks.holding(locks.REBUILD), ExitStack() as stack:
            if not self._claim_data(stack):
                print("Waiting for a `dvc repro` in this workspace to end.", file=sys.stderr)
                while not self._claim_data(stack):
                    time.sleep(2)
            self._repair_lock_file()
            yield

    def _plan(self) -> list[Any]:
        try:
            self._repo._reset()
            return list(plan_repro(self._repo.index.graph, self._repo.index.stages))
        except DvcException as error:
            raise EndcapError(f"DVC can't read the pipeline: {error}") from None

    def _claim_data(self, stack: ExitStack) -> bool:
        """A running `dvc repro` always holds the repository's lock or a claim on some of these files."""
        repo = self._repo
        hardlink = repo.config["core"].get("hardlink_lock", False)
        with repo.lock:
            if _is_abandoned(claims := Path(repo.tmp_dir, RWLOCK_FILE)):
                claims.unlink(missing_ok=True)
            try:
                data = str(Path(repo.root_dir, paths.DATA))
                # DVC knows a claim as its own by the process and this text.
                stack.enter_context(rwlock(repo.tmp_dir, repo.fs, " ".join(sys.argv), [], [data], hardlink))
            except LockError:
                return False
        return True

    def _repair_lock_file(self) -> None:
        """DVC rewrites dvc.lock in place, so a crash can tear it. The run cache brings the stages back."""
        path = Path(self._repo.root_dir, "dvc.lock")
        try:
            Lockfile(self._repo, str(path)).load()
        except DvcException:
            path.replace(path.with_suffix(".lock.damaged"))
            print("dvc.lock was damaged, and is being rebuilt.", file=sys.stderr)


def _is_abandoned(claims: Path) -> bool:
    """DVC takes a torn file for an error, and a zombie or a reused process id for a live run."""
    try:
        held, written = json.loads(claims.read_bytes()), claims.stat().st_mtime
    except FileNotFoundError, ValueError:
        return True
    readers = (reader for group in held.get("read", {}).values() for reader in group)
    return not any(
        _has_run_since(holder["pid"], written) for holder in [*held.get("write", {}).values(), *readers]
    )


def _has_run_since(pid: int, moment: float) -> bool:
    try:
        process = psutil.Process(pid)
        return bool(process.status() != psutil.STATUS_ZOMBIE and process.create_time() < moment + 1)
    except psutil.NoSuchProcess:
        return False
