import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

import endcap
from endcap import cli, files, params, paths

ROOT = Path(__file__).parent.parent
NEW = pd.DataFrame(
    {"SKU": ["007", "b"], "Product Name": ["Dome Tent for Two", "=Chef's Knife"]}, index=[5, 3]
)


def fails(capsys, *arguments):
    with pytest.raises(SystemExit) as stop:
        cli.main(arguments)
    assert stop.value.code == 2
    return capsys.readouterr().err


def test_help_imports_nothing_heavy():
    code = (
        "import sys, endcap.cli; sys.exit(bool({'numpy', 'pandas', 'pydantic', 'torch'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_onnx_runtime_starts_no_telemetry(tmp_path):
    """Its uploader begins by saving a device id in the home folder."""
    subprocess.run(
        [sys.executable, "-c", "import endcap, onnxruntime"], env={"HOME": str(tmp_path)}, check=True
    )
    assert not list(tmp_path.iterdir())


def test_errors_say_what_to_do(workspace, capsys):
    assert "endcap init" in fails(capsys, "publish")
    assert "--catalog" in fails(capsys, "init", "shop")
    assert "missing.csv is not a file" in fails(capsys, "init", "shop", "--catalog", "missing.csv")
    NEW.to_csv("new.csv", index=False)
    cli.main(["init", ".", "--catalog", "new.csv"])
    assert "Run `dvc repro`" in fails(capsys, "suggest", "new.csv", "--out", "out.csv")
    assert "the input itself" in fails(capsys, "extract", "new.csv", "--out", "new.csv")


def test_init_again_keeps_settings_and_data(workspace):
    NEW.to_csv("new.csv", index=False)
    endcap.init(".", ["new.csv"])
    paths.PARAMS.write_text(params.render(paths.PARAMS, {"curation": {"min_products": 5}}))
    files.write_text(paths.SCREENING / "work.csv", "decided")
    endcap.init(".")
    assert (params.load().curation.min_products, params.load().catalog.sources) == (5, ["new.csv"])
    assert (paths.SCREENING / "work.csv").read_text() == "decided"


def test_the_api_takes_and_returns_frames(built):
    extracted = endcap.extract(NEW, built, min_confidence=0)
    assert list(extracted.columns) == ["id", "brand", "brand_confidence", "mpn", "mpn_confidence"]
    assert extracted.id.to_dict() == {5: "007", 3: "b"}
    suggested = endcap.suggest(NEW, built)
    assert set(suggested.id) == {"007", "b"}
    assert suggested.groupby("id").score.is_monotonic_decreasing.all()
    assert endcap.suggest(NEW[:0], built).empty


def test_the_readmes_commands_work(built, workspace):
    """The shop's build is the one that the test suite has already paid for, so `dvc repro` finds it done."""
    shutil.copytree(built, "shop")
    NEW.to_csv("shop/new-products.csv", index=False)
    shutil.copyfile(built / "catalog.csv", "export.csv")
    readme = (ROOT / "README.md").read_text()
    section = readme[readme.index("## Your own catalogue") : readme.index("## How it works")]
    folder = workspace
    for line in "".join(re.findall(r"```sh\n(.*?)```", section, re.S)).splitlines():
        command = shlex.split(line, comments=True)
        if command[0] == "cd":
            folder /= command[1]
            continue
        if command[-1] == "publish":
            (sheet,) = folder.glob("data/screening/*/channels.csv")
            pd.read_csv(sheet, dtype=str).assign(decision="approve").to_csv(sheet, index=False)
        if command[0] != "pip" and command[-1] != "schedule":  # tests/weekly starts a real scheduler.
            subprocess.run(command, cwd=folder, check=True, capture_output=True)
    release = folder / paths.RELEASES / files.read_json(folder / paths.RELEASES / "latest.json")["id"]
    assert len(files.read_json(release / "channels.json")["channels"]) >= 5
    assert list(pd.read_csv(folder / "brands.csv", dtype=str).id) == ["007", "b"]
    assert set(pd.read_csv(folder / "scenes.csv", dtype=str).id) == {"007", "b"}
