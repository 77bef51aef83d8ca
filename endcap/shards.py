"""Per-product work in shards, which outlive a crash and can run on a Dask cluster."""

import contextlib
import shutil
import threading
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import pandas as pd
import yaml

from endcap import cores, files, fingerprints, paths, process, text
from endcap.errors import EndcapError, OutageError
from endcap.params import Params
from endcap.progress import progress

Work = Callable[[Params, pd.DataFrame], pd.DataFrame]  # It loads its own model, from the workspace.
Shards = dict[Path, pd.DataFrame]  # Rows, by the file that their result goes to.

WAIT_SECONDS = 30
_CURRENT_FOLDER = threading.Lock()  # A worker's threads share it.


def apply(stage: str, work: Work, params: Params, rows: pd.DataFrame) -> pd.DataFrame:
    """The results of `work` for each shard of the rows, which must follow from their index and the
    stage's dependencies."""
    deps = yaml.safe_load((Path(__file__).parent / "dvc.yaml").read_bytes())["stages"][stage]["deps"]
    settings, size = params.model_dump_json(exclude={"shards": {"scheduler"}}), params.shards.rows
    inputs = text.digest(repr((fingerprints.of_sources(deps), settings, rows.index.tolist())))
    folder = paths.CACHE / "shards" / stage
    shards = {
        folder / f"{inputs}-{start}.parquet": rows.iloc[start : start + size]
        for start in range(0, max(1, len(rows)), size)
    }
    waiting = {path: shard for path, shard in shards.items() if not path.is_file()}
    task, scheduler = partial(_run, Path.cwd(), work, params), params.shards.scheduler
    with progress(f"{stage}, shards", len(waiting)) as bar:
        for _ in _on_cluster(scheduler, task, waiting) if scheduler else cores.spread(task, waiting.items()):
            bar.update()
    result = pd.concat(map(pd.read_parquet, shards), ignore_index=True)
    shutil.rmtree(folder)
    return result


def _run(workspace: Path, work: Work, params: Params, shard: tuple[Path, pd.DataFrame]) -> None:
    path, rows = shard
    process.keep_freed_memory()
    if not workspace.is_dir():
        raise EndcapError(f"a Dask worker can't see {workspace}. Share that folder with every worker.")
    with _CURRENT_FOLDER, contextlib.chdir(workspace), files.replacing(path) as scratch:
        work(params, rows).to_parquet(scratch, index=False)


def _on_cluster(
    scheduler: str, task: Callable[[tuple[Path, pd.DataFrame]], None], shards: Shards
) -> Iterator[None]:
    try:
        from distributed import Client, as_completed
    except ImportError as error:
        raise EndcapError("shards.scheduler needs Dask: `pip install '.[dask]'` in the checkout.") from error
    try:
        client = Client(scheduler, timeout=WAIT_SECONDS)
        client.wait_for_workers(1, WAIT_SECONDS)
    except (OSError, ValueError) as error:
        raise OutageError(f"no Dask workers answer at {scheduler}. Check shards.scheduler.") from error
    with client:
        for future in as_completed(client.map(task, list(shards.items()), key="shard", pure=False)):
            yield future.result()
