import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest
from endcap.stages import decisions, open_round, screening_export

from endcap import files, paths, tables
from endcap.errors import GateError
from endcap.params import Params
from endcap.screening import memory, proposal, rounds


def test_a_small_catalogue_passes_the_gates(gated_shop, capsys):
    sheets = gated_shop.repro()
    assert capsys.readouterr().out.splitlines()[-1].strip() == str(sheets.folder / "products.csv")
    sheets.decide("camp", "approve")
    assert len(gated_shop.feedback()) == 11
    for gate in ("decisions", "screening_export"):
        assert files.read_json(paths.GATE_RESULTS / f"{gate}.json")["passed"]


def test_every_check_of_the_export_gate_can_fail(gated_shop):
    decisions.main(Params())
    gated_shop.curate()
    members = tables.read("members")
    strays = members[:1].assign(key="nowhere", product_id="unknown")
    tables.write("members", pd.concat([members[:10], members[:1], strays]))
    with pytest.raises(GateError, match="unknown"):
        screening_export.main(Params())
    checks = files.read_json(paths.GATE_RESULTS / "screening_export.json")["checks"]
    assert [check["passed"] for check in checks] == [False] * 4
    assert not proposal.PATH.exists()


def test_the_decisions_gate_can_fail(gated_shop):
    sheets = gated_shop.repro().decide("camp", "approve", title="")
    record = sheets.folder / rounds.RECORD
    record.write_text(record.read_text().replace(gated_shop.channels["camp"]["title"], ""))
    with pytest.raises(GateError, match="has its channel's title"):
        decisions.main(Params())


def test_every_check_of_the_decisions_gate_can_fail(workspace, monkeypatch):
    monkeypatch.setattr(memory.Memory, "feedback", lambda self: [("", "", "", "tent", True)] * 2)
    with pytest.raises(GateError):
        decisions.main(Params())
    checks = files.read_json(paths.GATE_RESULTS / "decisions.json")["checks"]
    assert [check["passed"] for check in checks] == [False] * 3
    assert not paths.table("feedback").exists()


def test_a_cold_build_has_empty_feedback(workspace):
    decisions.main(Params())
    feedback = tables.read("feedback")
    assert feedback.empty
    assert list(feedback) == ["key", "title", "own_title", "product_id", "accepted"]
    assert feedback["accepted"].dtype == bool


def test_a_blank_round_changes_no_input(shop):
    shop.repro().decide("camp", "approve").mark(bake1="drop")
    shop.channels["bake"]["title"] = "Bake Something @ Flour Everywhere"
    shop.add("camp", "camp10")
    shop.repro()
    before = [path.read_bytes() for path in (paths.table("feedback"), proposal.PATH)]
    shop.repro()
    assert [path.read_bytes() for path in (paths.table("feedback"), proposal.PATH)] == before
    assert len(rounds.folders(Path())) == 2


def test_a_round_is_never_rewritten(shop):
    first = shop.repro().decide("camp", "yes")
    before = {path: path.read_bytes() for path in first.folder.iterdir()}
    shop.add("camp", "camp10")
    assert shop.repro().folder.name > first.folder.name
    assert {path: path.read_bytes() for path in first.folder.iterdir()} == before


def test_an_experiment_opens_no_round(shop, monkeypatch):
    shop.repro()
    shop.add("camp", "camp10")
    monkeypatch.setenv("DVC_EXP_BASELINE_REV", "abc")
    monkeypatch.setenv("DVC_ROOT", str(Path.cwd()))
    shop.repro()
    assert len(rounds.folders(Path())) == 1
    monkeypatch.delenv("DVC_EXP_BASELINE_REV")
    open_round.main(Params())
    assert len(rounds.folders(Path())) == 2


def test_a_queued_experiment_learns_from_the_workspaces_rounds(
    shop, workspace, monkeypatch, tmp_path_factory
):
    shop.repro().decide("camp", "reject")
    monkeypatch.setenv("DVC_EXP_BASELINE_REV", "abc")
    monkeypatch.setenv("DVC_ROOT", str(workspace))
    monkeypatch.chdir(tmp_path_factory.mktemp("experiment"))
    assert shop.feedback() == {("camp", ""): False}


def test_a_round_may_be_empty(shop):
    shop.channels.clear()
    assert shop.repro().rows("channels") == []


def test_nothing_heavy_is_imported_when_nothing_is_new(shop):
    shop.repro().decide("camp", "approve")
    shop.repro()
    script = """if True:
        import sys
        from endcap import screening
        from endcap.params import Params
        from endcap.stages import decisions, open_round
        decisions.main(Params())
        open_round.main(Params())
        str(screening.overview())
        print(sorted({"pandas", "numpy", "pyarrow", "great_expectations"} & set(sys.modules)))
    """
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert result.stdout.splitlines()[-1] == "[]"
