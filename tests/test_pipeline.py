"""What one real `dvc repro` leaves, and what the next one does."""

import json
import re
import subprocess

import pandas as pd

from endcap import params, paths, tracking

ALWAYS = {"fingerprint", "decisions", "open_round", "report"}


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
    assert stages_run(dvc("repro")) <= ALWAYS
    assert len(list(paths.SCREENING.glob("0*"))) == 1


def test_a_clustering_param_outdates_only_clustering(copy):
    before = set(json.loads(dvc("status", "--json")))
    paths.PARAMS.write_text(params.render(paths.PARAMS, {"cluster": {"min_similarity": 0.9}}))
    assert set(json.loads(dvc("status", "--json"))) - before == {"cluster"}


def test_dvc_and_mlflow_show_the_training(copy):
    assert "token_probability" in dvc("metrics", "show", "--json")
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


def test_shuffled_rows_give_the_same_tables(copy):
    """Every later stage is a function of these, so DVC has nothing else to run."""
    rows = pd.read_csv("catalog.csv", dtype=str, keep_default_na=False)
    rows.sample(frac=1, random_state=0).to_csv("catalog.csv", index=False)
    assert stages_run(dvc("repro")) - ALWAYS == {"ingest"}


def test_an_experiment_is_compared_and_opens_no_round(copy):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@localhost"]
    subprocess.run(["git", "add", "."], check=True)
    subprocess.run(["git", *identity, "commit", "--quiet", "--message", "Build"], check=True)
    ran = stages_run(dvc("exp", "run", "--set-param", "curation.max_products=9"))
    assert "curate" in ran
    assert not any(name.startswith("train") for name in ran)
    assert json.loads(dvc("metrics", "diff", "--json"))["data/metrics/curate.json"]["products"]["diff"] < 0
    assert len(list(paths.SCREENING.glob("0*"))) == 1
