import subprocess
from pathlib import Path

import pytest

import endcap
from endcap import files, paths
from endcap.errors import EndcapError
from endcap.weekly import backup, state

SHEET = paths.SCREENING / "0001-2027-01-04/channels.csv"


def contents(workspace):
    found = (path for folder in backup.KEPT for path in (workspace / folder).rglob("*") if path.is_file())
    found = (path for path in found if path.name != ".gitkeep")  # Every run writes it anew.
    return {path.relative_to(workspace): path.read_bytes() for path in found}


@pytest.fixture
def shops(tmp_path):
    """A workspace with a sheet, an empty one, and where both back up."""
    for name in ("old", "new"):
        files.write_text(tmp_path / name / paths.PARAMS, "schedule: {backup: ../backup}")
    files.write_text(tmp_path / "old" / SHEET, "approve")
    return tmp_path / "old", tmp_path / "new", tmp_path / "backup"


def test_a_fresh_clone_gets_decisions_state_and_releases_back(copy, tmp_path):
    (sheet,) = paths.SCREENING.glob("*/channels.csv")
    sheet.write_text(sheet.read_text(encoding="utf-8-sig").replace("\n,", "\napprove,"), encoding="utf-8")
    release = endcap.publish()
    state.replace()
    endcap.push("../backup")

    clone = tmp_path / "clone"
    subprocess.run(["git", "clone", "--quiet", copy, clone], check=True)
    subprocess.run(["endcap", "pull", "../backup"], cwd=clone, check=True)
    assert contents(clone) == contents(copy)
    assert {path.parts[1] for path in contents(clone)} == {"screening", "state", "releases"}
    restored = endcap.status(clone).screening
    assert (restored.release, restored.waiting) == (release.id, [])


def test_a_later_push_leaves_the_earlier_snapshot_whole(shops):
    old, new, _ = shops
    first = endcap.push(workspace=old)
    (old / SHEET).write_text("wiped by mistake")
    endcap.push(workspace=old)
    endcap.pull(workspace=new, snapshot=first)
    assert (new / SHEET).read_text() == "approve"


def test_a_pull_replaces_nothing(shops):
    old, new, _ = shops
    files.write_text(old / paths.STATE / "weights", "weights")
    endcap.push(workspace=old)
    files.write_text(new / SHEET, "newer decisions")
    with pytest.raises(EndcapError, match="Nothing was changed"):
        endcap.pull(workspace=new)
    assert contents(new) == {SHEET: b"newer decisions"}


def test_an_empty_workspace_is_not_pushed_and_a_missing_backup_is_named(shops):
    _, new, _ = shops
    with pytest.raises(EndcapError, match="no round to back up"):
        endcap.push(workspace=new)
    with pytest.raises(EndcapError, match="no such backup"):
        endcap.pull(workspace=new)


@pytest.mark.parametrize("damage", ["content", "path"])
def test_a_damaged_backup_is_not_restored(shops, damage):
    old, new, location = shops
    name = endcap.push(location.as_uri(), old)
    if damage == "content":
        next(location.glob("files/*")).write_text("appr")
    else:
        snapshot = location / f"snapshots/{name}.json"
        snapshot.write_text(snapshot.read_text().replace("0001-2027-01-04", "../.."))
    with pytest.raises(EndcapError, match="damaged"):
        endcap.pull(workspace=new)
    assert not list(Path(new).rglob(SHEET.name))
