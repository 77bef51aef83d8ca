import http.server
import threading

import pandas as pd
import pytest
from endcap.stages import ingest

import endcap
from endcap import catalog, files, gates, paths
from endcap.catalog.settings import CatalogSettings
from endcap.errors import EndcapError, GateError
from endcap.params import Params
from endcap.weekly import drift, state
from endcap.weekly.settings import DriftSettings

GOOD = pd.DataFrame(
    [(f"p{n}", f"Camping Item {n}", f"Brand {n % 7}", 5 + n, "yes") for n in range(300)],
    columns=["id", "title", "brand", "price", "in_stock"],
)


@pytest.fixture(autouse=True)
def shop(workspace, monkeypatch):
    paths.PARAMS.write_text("drift: {}")
    monkeypatch.setattr(gates, "check", lambda *arguments: None)  # Slow, and tested elsewhere.


def feed(products, name="feed.csv", **settings):
    products.to_csv(name, index=False)
    ingest.main(Params(catalog=CatalogSettings(sources=[name]), **settings))


def cover(channels=50, products=1000, largest=1, **settings):
    members = pd.DataFrame(
        [(key, f"{key}-{n}") for key in range(channels) for n in range(8)], columns=["key", "product_id"]
    )
    drift.check_coverage(products, members, pd.Series([0] * largest + list(range(100))), Params(**settings))


def advance():
    for folder in state.CARRIED:
        folder.mkdir(exist_ok=True)
    state.replace()


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        (GOOD[:100], 'number of products holds up": 100, against 300'),
        (GOOD.assign(brand=""), 'brand column is still filled": 0% of products have one, against 100%'),
        (GOOD.drop(columns="price"), "price column"),
        (GOOD.assign(in_stock="no"), 'on sale holds up": 0, against 300'),
        (GOOD.assign(id="new-" + GOOD.id), "known ids"),
    ],
    ids=["few rows", "empty column", "lost column", "sold out", "new ids"],
)
def test_a_bad_feed_stops_ingest_until_it_is_accepted(bad, message):
    feed(GOOD)
    paths.table("products").unlink()
    for _ in range(2):
        with pytest.raises(GateError, match=f"(?s){message}.*endcap accept"):
            feed(bad)
    assert not paths.table("products").exists()
    assert endcap.accept() == [drift.FEED]
    feed(bad)
    assert paths.table("products").exists()


def test_an_acceptance_covers_only_the_change_that_was_seen():
    feed(GOOD)
    with pytest.raises(EndcapError, match="nothing to accept"):
        endcap.accept()
    with pytest.raises(GateError):
        feed(GOOD[:150])
    endcap.accept()
    with pytest.raises(GateError, match="30, against 150"):
        feed(GOOD[:30])


def test_ordinary_weeks_and_small_shops_pass():
    feed(GOOD[:10])
    feed(GOOD[:6])
    feed(GOOD)
    feed(GOOD[30:].assign(in_stock=["no", *["yes"] * 9] * 27))
    feed(GOOD[:1], drift=DriftSettings(max_product_loss=1.0))
    assert files.read_json(paths.GATE_RESULTS / f"{drift.FEED}.json")["checks"]


def test_another_file_is_judged_only_against_last_week():
    feed(GOOD, "sample.csv")
    feed(GOOD[:100], "week1.csv")
    advance()
    with pytest.raises(GateError, match="20, against 100"):
        feed(GOOD[:20], "week2.csv")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"channels": 20}, 'channels holds up": 20, against 50'),
        ({"channels": 0}, "products in channels"),
        ({"largest": 200}, "largest has 67%"),
    ],
)
def test_lost_coverage_and_a_swallowing_cluster_are_stopped(change, message):
    cover()
    with pytest.raises(GateError, match=message):
        cover(**change)
    assert endcap.accept() == [drift.COVERAGE]
    cover(**change)


def test_coverage_may_follow_the_catalogue_a_setting_or_an_experiment(monkeypatch):
    cover()
    cover(channels=20, products=400)
    cover(channels=8, products=400, backbone="another")
    with monkeypatch.context() as experiment:
        experiment.setenv("DVC_EXP_BASELINE_REV", "abc")
        cover(channels=0, backbone="another")
    with pytest.raises(GateError, match="0, against 8"):
        cover(channels=0, backbone="another")


@pytest.mark.parametrize(("status", "exit_code"), [(503, 1), (429, 1), (404, 2)])
def test_a_feed_server_that_is_down_is_a_passing_fault(status, exit_code):
    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(status)

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        with pytest.raises(EndcapError) as raised:
            catalog.read([f"http://127.0.0.1:{server.server_port}/feed.csv"])
    assert raised.value.exit_code == exit_code
