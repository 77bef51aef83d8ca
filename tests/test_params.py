from pathlib import Path

import pytest
import yaml

from endcap import fingerprints, params, paths
from endcap.errors import EndcapError

ROOT = Path(__file__).parent.parent


def load(content):
    paths.PARAMS.write_text(content)
    return params.load()


def test_the_checkouts_params_are_the_defaults():
    assert (ROOT / "params.yaml").read_text() == params.render(), "run `make params`"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("cluster: {min_similarty: 0.5}", "unknown setting; did you mean min_similarity"),
        ("cluster: {min_similarity: high}", "cluster.min_similarity: .* number .found 'high'"),
        ("cluster: {min_similarity: 7}", "less than or equal to 1"),
        ("curation: {max_products: 3}", "max_products is below"),
        ("cluster: [", "not valid"),
        ("", "must hold"),
    ],
)
def test_a_bad_setting_is_named(workspace, content, message):
    with pytest.raises(EndcapError, match=message):
        load(content)


def test_completing_a_file_keeps_its_values_and_comments(workspace):
    load("# Ours.\ncluster:\n  min_similarity: 0.5\n")
    completed = params.render(paths.PARAMS)
    assert completed.startswith("# Ours.")
    assert yaml.safe_load(completed)["cluster"] == {"min_similarity": 0.5, "max_share": 0.5}


def test_the_paper_profile_is_valid(workspace):
    assert load((ROOT / "docs/paper-params.yaml").read_text()).brand.model == "openbrand"


def test_a_fingerprint_follows_imports_and_ignores_comments(tmp_path, monkeypatch):
    monkeypatch.setattr(fingerprints, "PACKAGE", tmp_path)
    (tmp_path / "stage.py").write_text("from endcap import used")

    def fingerprint(used, unused=""):
        (tmp_path / "used.py").write_text(used)
        (tmp_path / "unused.py").write_text(unused)
        fingerprints._module.cache_clear()
        return fingerprints.of_code(tmp_path / "stage.py")

    assert fingerprint("x = 1") == fingerprint("x = 1  # Why.", "y = 2") != fingerprint("x = 2")
