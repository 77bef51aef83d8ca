"""MLflow's registry mirrors the training stages' choices. DVC can't see an alias, so nothing reads one."""

import shutil
from pathlib import Path
from typing import Any

from endcap import files, paths, text, tracking
from endcap.screening import store
from endcap.weekly import contests
from endcap.weekly.contests import Contest

FOLDER = paths.DATA / "registry"
CHAMPION = "champion"
COPIES_KEPT = 3  # Of each model. Older versions keep their record.


def register() -> None:
    client = tracking.client()
    known = {model.name for model in client.search_registered_models()}
    for contest in contests.of_build():
        if contest.model not in known:
            client.create_registered_model(contest.model)
        version = _version(client, contest, _keep_copy(contest.model))
        client.set_model_version_tag(contest.model, version.version, "why", contest.why)
        client.set_registered_model_alias(contest.model, CHAMPION, version.version)
        client.update_registered_model(contest.model, f"Version {version.version} is champion. {contest.why}")


def _version(client: Any, contest: Contest, copy: Path) -> Any:
    for version in client.search_model_versions(f"name = '{contest.model}'"):
        if version.tags.get("content") == copy.name:
            return version
    experiment = client.get_experiment_by_name(contest.model)
    runs = client.search_runs([experiment.experiment_id], max_results=1) if experiment else []
    return client.create_model_version(
        contest.model,
        source=copy.resolve().as_uri(),
        run_id=runs[0].info.run_id if runs else None,
        tags={"content": copy.name, **contest.metrics},
        description=contest.why,
    )


def _keep_copy(name: str) -> Path:
    """DVC deletes its outputs, so a version points at a copy that is named by its content."""
    model = paths.MODELS / name
    copy = FOLDER / name / text.digest(repr(contests.contents(model)))
    with store.writing(Path(), copy.parent):
        if not copy.exists():
            with store.creating(copy) as scratch:
                shutil.copytree(model, scratch, copy_function=files.copy, dirs_exist_ok=True)
        copy.touch()
        for old in sorted(copy.parent.iterdir(), key=lambda path: path.stat().st_mtime)[:-COPIES_KEPT]:
            shutil.rmtree(old)
    return copy
