"""The run's report and MLflow's registry, on the real pipeline's results."""

from pathlib import Path
from urllib.request import url2pathname

import lxml.html
import pandas as pd

from endcap import files, paths, tables, tracking
from endcap.weekly import registry, report, state

MARKUP = "<img src=x onerror=alert(1)>"
WEIGHTS = paths.MODELS / "generator/weights.safetensors"


def rows(path):
    page = lxml.html.parse(path)
    return [[cell.text_content().strip() for cell in row] for row in page.iter("tr")]


def retrain(weights, previous, new):
    metrics = paths.METRICS / "generator.json"
    files.write_json(
        metrics, files.read_json(metrics) | {"previous_validation": previous, "new_validation": new}
    )
    if weights:
        files.write_text(WEIGHTS, weights)


def test_dvc_repro_leaves_one_report_with_the_real_figures(built):
    (path,) = (built / paths.REPORTS).glob("*.html")
    members = pd.read_parquet(built / paths.table("members"))
    assert ["Channels", str(members.key.nunique()), "–"] in rows(path)
    assert ["In a channel", str(members.product_id.nunique()), "–"] in rows(path)
    page = lxml.html.parse(path)
    assert page.xpath("//polyline") and page.xpath("//summary[contains(., 'curate')]")
    assert not page.xpath("//script | //link | //*[@src or @href]")


def test_the_report_compares_with_last_week_and_keeps_text_as_text(copy):
    state.replace()
    before = files.read_json(paths.METRICS / "ingest.json")["products"]
    tracking.write_metrics("ingest", {"products": 1234})
    retrain(None, 0.5, 0.4)
    tables.write("removals", pd.DataFrame({"title": [MARKUP], "product_id": [""], "reason": [MARKUP]}))

    path = report.write()
    assert ["Products read", "1,234", str(before)] in rows(path)
    page = lxml.html.parse(path).getroot()
    assert page.text_content().count(MARKUP) == 2 and not page.xpath("//img")
    assert "Last week's model stays: 0.5000 against the new one's 0.4000" in page.text_content()


def test_the_champion_follows_the_model_that_was_kept(copy):
    def champion():
        registry.register()
        version = tracking.client().get_model_version_by_alias("generator", "champion")
        return int(version.version), version.tags["why"].split(":")[0]

    assert champion() == (1, "The first model.")
    state.replace()
    retrain(None, 0.5, 0.4)
    assert champion() == (1, "Last week's model stays")
    for number in (2, 3, 4):
        retrain(f"better {number}", 0.5, 0.6)
        assert champion() == (number, "The new model takes over")

    source = tracking.client().get_model_version("generator", "3").source
    assert Path(url2pathname(source.removeprefix("file://")), WEIGHTS.name).read_text() == "better 3"
    assert len(list(registry.FOLDER.glob("generator/*"))) == registry.COPIES_KEPT
