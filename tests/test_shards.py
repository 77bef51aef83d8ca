import importlib
import shutil
import socket
import subprocess

import pandas as pd
import pytest

from endcap import params, paths, shards, tables
from endcap.errors import OutageError
from endcap.params import Params

ROWS = pd.DataFrame({"number": range(10)})
SMALL = Params.model_validate({"shards": {"rows": 3}})


def crash_at_six(_, rows):
    if 6 in rows.number.to_numpy():
        raise MemoryError
    return rows.assign(attempt=1)


def attempts():
    return shards.apply("generate", lambda _, rows: rows.assign(attempt=2), SMALL, ROWS).attempt.tolist()


@pytest.fixture
def crashed(workspace):
    with pytest.raises(MemoryError):
        shards.apply("generate", crash_at_six, SMALL, ROWS)


def test_finished_shards_outlive_a_crash(crashed):
    assert attempts() == [1] * 6 + [2] * 4
    assert attempts() == [2] * 10


def test_shards_of_other_inputs_are_not_reused(crashed):
    tables.write("items", ROWS)
    assert attempts() == [2] * 10


def test_shards_of_other_rows_are_not_reused(crashed):
    assert shards.apply("generate", lambda _, rows: rows, SMALL, ROWS[1:]).equals(
        ROWS[1:].reset_index(drop=True)
    )


def test_a_missing_scheduler_is_named(workspace, monkeypatch, unused_port):
    monkeypatch.setattr(shards, "WAIT_SECONDS", 1)
    settings = Params.model_validate({"shards": {"scheduler": f"tcp://127.0.0.1:{unused_port}"}})
    with pytest.raises(OutageError, match=r"Check shards\.scheduler"):
        shards.apply("generate", crash_at_six, settings, ROWS)


@pytest.fixture
def unused_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@pytest.fixture
def cluster(unused_port, tmp_path):
    """The address of a scheduler, and its two worker processes."""
    from distributed import Client

    address, local = f"tcp://127.0.0.1:{unused_port}", ["--host", "127.0.0.1", "--no-dashboard"]
    local += ["--dashboard-address", "127.0.0.1:0"]
    worker = ["worker", address, "--no-nanny", "--nthreads", "1", "--memory-limit", "0"]
    commands = [["scheduler", "--port", str(unused_port)], worker, worker]
    processes = [subprocess.Popen(["dask", *command, *local], cwd=tmp_path) for command in commands]
    with Client(address) as client:
        client.wait_for_workers(2, 60)
    yield address, processes[1:]
    for process in processes:
        process.kill()
        process.wait()


def test_a_cluster_that_loses_a_worker_writes_what_one_machine_does(copy, cluster, monkeypatch):
    address, workers = cluster
    outputs = {"ocr": "side_text", "enrich": "catalog", "generate": "generated"}
    outputs["quality_control"] = "candidates"

    def run(scheduler):
        changes = {"shards": {"rows": 80, "scheduler": scheduler}, "quality": {"min_correlation": 0.001}}
        paths.PARAMS.write_text(params.render(paths.PARAMS, changes))
        shutil.rmtree(paths.CACHE / "vectors")
        for stage in outputs:
            importlib.import_module(f"endcap.stages.{stage}").main(params.load())
        return [tables.read(table) for table in outputs.values()]

    def losing_a_worker(*arguments):
        for done in on_cluster(*arguments):
            workers[0].kill()
            yield done

    expected, on_cluster = run(None), shards._on_cluster
    monkeypatch.setattr(shards, "_on_cluster", losing_a_worker)
    for found, wanted in zip(run(address), expected, strict=True):
        pd.testing.assert_frame_equal(found, wanted)
    assert workers[0].poll() == -9
