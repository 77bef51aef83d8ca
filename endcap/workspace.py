"""Making a workspace: a folder with the pipeline, its settings and one shop's data."""

import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from endcap import files, params, paths
from endcap.catalog.source import is_url
from endcap.errors import EndcapError

PIPELINE = Path(__file__).parent / "dvc.yaml"
DVC_CONFIG = "[core]\n    analytics = false\n    check_update = false\n"
# A shop's data stays out of git, except for the scenes that it writes.
GITIGNORE = "/data/*\n!/data/scenes/\n/dvc_plots/\n"


def init(folder: Path | str, catalog: Sequence[str | Path] = (), channels: str | Path | None = None) -> Path:
    """Make a workspace, or bring one up to date. Its settings and data are kept."""
    folder = Path(folder).resolve()
    existing = folder / paths.PARAMS if (folder / paths.PARAMS).is_file() else None
    if not (existing or catalog):
        raise EndcapError("a new workspace needs a catalogue: `endcap init DIR --catalog FILE`.")
    if not shutil.which("git"):
        raise EndcapError("DVC needs git, which is not installed. Install it, then run this again.")
    pipeline = folder / PIPELINE.name
    if pipeline.is_file() and "endcap-stage" not in pipeline.read_text(encoding="utf-8"):
        raise EndcapError(f"{folder} holds another DVC project. Choose an empty folder.")

    changes: dict[str, Any] = (
        {"sources": [_location(source, folder) for source in catalog]} if catalog else {}
    )
    if channels:
        changes["channels"] = _location(channels, folder)
    files.write_text(folder / paths.PARAMS, params.render(existing, {"catalog": changes}))
    _install_pipeline(pipeline)
    (folder / paths.USER_SCENES).mkdir(parents=True, exist_ok=True)
    for name, content in {
        ".dvc/config": DVC_CONFIG,
        ".dvc/.gitignore": "/config.local\n/tmp\n/cache\n",
        ".gitignore": GITIGNORE,
    }.items():
        if not (folder / name).exists():
            files.write_text(folder / name, content)
    if not (folder / ".git").exists():
        _start_history(folder)
    return folder


def _location(source: str | Path, folder: Path) -> str:
    """Files stay where they are, so that next week's export can replace them."""
    if is_url(str(source)):
        return str(source)
    path = Path(source).expanduser().absolute()
    if not path.is_file():
        raise EndcapError(f"{source} is not a file. Check the path.")
    path = path.parent.resolve() / path.name  # A link to the latest export stays a link.
    return (path.relative_to(folder) if path.is_relative_to(folder) else path).as_posix()


def _install_pipeline(pipeline: Path) -> None:
    current = PIPELINE.read_text(encoding="utf-8")
    if pipeline.is_file() and pipeline.read_text(encoding="utf-8") != current:
        shutil.copyfile(
            pipeline, pipeline.with_suffix(".yaml.previous")
        )  # It may hold the user's own stages.
    files.write_text(pipeline, current)


def _start_history(folder: Path) -> None:
    """`dvc exp` and `dvc metrics diff` need a commit to compare with."""
    identity = ["-c", "user.name=Endcap", "-c", "user.email=endcap@localhost", "-c", "commit.gpgsign=false"]
    tracked = [".dvc", ".gitignore", PIPELINE.name, str(paths.PARAMS)]
    for command in (
        ["init"],
        ["add", "--force", *tracked],
        [*identity, "commit", "-m", "Start an Endcap workspace"],
    ):
        done = subprocess.run(["git", *command], cwd=folder, capture_output=True, text=True, check=False)
        if done.returncode:
            raise EndcapError(f"git could not start a repository in {folder}: {done.stderr.strip()}")
