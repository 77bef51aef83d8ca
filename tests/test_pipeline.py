"""What one real `dvc repro` leaves, and what the next one does."""

import json
import re
import subprocess

import pandas as pd

from endcap import params, paths, tracking


def dvc(*arguments):
    done = subprocess.run(["dvc", *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def stages_run(output):
    return set(re.findall(r"Running stage '(\w+)'", output))


def test_the_sheets_hold_well_formed_channels(built):
    (folder,) = (built / paths.SCREENING).glob("0*")
    channels = pd.read_csv(folder / "channels.csv")
    products = pd.read_csv(folder / "products.csv").groupby("channel_id")
    assert len(channels) >= 5
    assert channels.title.str.startswith("Happy Camping").any()
    assert set(products.groups) == set(channels.channel_id)
    assert products.size().between(8, 24).all()
    assert products.kind.nunique().min() >= 4
    assert products.kind.value_counts().max() <= 3


def test_a_moved_workspace_rebuilds_nothing(copy):
    always = {"fingerprint", "decisions", "open_round"}
    assert stages_run(dvc("repro")) - {"report"} == always
    assert len(list(paths.SCREENING.glob("0*"))) == 1


def test_a_clustering_param_outdates_only_clustering(copy):
    before = set(json.loads(dvc("status", "--json")))
    paths.PARAMS.write_text(params.render(paths.PARAMS, {"cluster": {"min_similarity": 0.9}}))
    assert set(json.loads(dvc("status", "--json"))) - before == {"cluster"}


def test_dvc_and_mlflow_show_the_training(copy):
    assert "token_accuracy" in dvc("metrics", "show", "--json")
    dvc("plots", "show")
    assert "generator.csv" in (copy / "dvc_plots/index.html").read_text()
    store = tracking.client()
    (run,) = store.search_runs([store.get_experiment_by_name("generator").experiment_id])
    assert run.data.params["training.steps"] == "150"
    losses = [point.value for point in store.get_metric_history(run.info.run_id, "loss")]
    assert losses[-1] < losses[0] / 2


def test_metrics_push_and_pull_work_with_a_local_remote(copy, tmp_path):
    dvc("remote", "add", "--default", "store", str(tmp_path / "remote"))
    dvc("push")
    weights = paths.MODELS / "generator/weights.safetensors"
    before = weights.read_bytes()
    subprocess.run(["rm", "-r", ".dvc/cache", str(paths.MODELS)], check=True)
    dvc("pull")
    assert weights.read_bytes() == before
