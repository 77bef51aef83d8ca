"""Records of a stage's results: files for `dvc metrics` and `dvc plots`, and runs in MLflow."""

import logging
import time
from collections.abc import Mapping
from typing import Any

import pandas as pd

from endcap import files, paths
from endcap.settings import Settings

Curve = list[dict[str, float]]  # One point per report: step, loss and, where measured, validation.


def write_metrics(name: str, metrics: Mapping[str, float]) -> None:
    rounded = {
        key: value if isinstance(value, int) else round(float(value), 4) for key, value in metrics.items()
    }
    files.write_json(paths.METRICS / f"{name}.json", rounded)


def record_training(name: str, settings: Settings, metrics: Mapping[str, float], curve: Curve) -> None:
    metrics = {**metrics, **_contest(curve)}
    write_metrics(name, metrics)
    files.write_text(paths.CURVES / f"{name}.csv", _curve_table(curve).to_csv(index=False))
    _log_run(name, settings, metrics, curve)


def _log_run(name: str, settings: Settings, metrics: Mapping[str, float], curve: Curve) -> None:
    from mlflow.entities import Metric, Param

    store = client()
    experiment = store.get_experiment_by_name(name)
    experiment_id = experiment.experiment_id if experiment else store.create_experiment(name)
    run_id = store.create_run(experiment_id).info.run_id
    now = int(time.time() * 1000)
    logged = [Metric(key, float(value), now, 0) for key, value in metrics.items()]
    for point in curve:
        logged += [Metric(key, point[key], now, int(point["step"])) for key in point if key != "step"]
    flat = pd.json_normalize(settings.model_dump()).to_dict("records")[0]
    store.log_batch(run_id, metrics=logged, params=[Param(key, str(value)) for key, value in flat.items()])
    store.set_terminated(run_id)


def client() -> Any:
    from mlflow import MlflowClient

    logging.getLogger("mlflow").setLevel(logging.WARNING)
    if not paths.MLFLOW_DB.exists():
        # MLflow makes its tables one by one, and can't open a database that has only some.
        with files.replacing(paths.MLFLOW_DB) as scratch:
            MlflowClient(tracking_uri=f"sqlite:///{scratch.resolve()}").search_experiments()
    uri = f"sqlite:///{paths.MLFLOW_DB.resolve()}"
    return MlflowClient(tracking_uri=uri, registry_uri=uri)


def _contest(curve: Curve) -> dict[str, float]:
    """The held-out scores of last week's model (step 0, if there was one) and of this week's best."""
    scores = {point["step"]: point["validation"] for point in curve if "validation" in point}
    contest = {"previous_validation": scores.pop(0)} if 0 in scores else {}
    return contest | ({"new_validation": max(scores.values())} if scores else {})


def _curve_table(curve: Curve) -> pd.DataFrame:
    # DVC can't plot a file without rows, which a model with nothing to learn from would leave.
    return pd.DataFrame(curve or [{"step": 0, "loss": 0.0}], columns=["step", "loss", "validation"])
