import pandas as pd
import pytest
from endcap.stages import ingest, split

from endcap import catalog, files, paths, tables
from endcap.catalog import splits
from endcap.catalog.settings import CatalogSettings, SplitSettings
from endcap.errors import GateError
from endcap.params import Params

SMALL = "id,title,published\n" + "".join(f"{n},Camping Item {n},\n" for n in range(20))


def run(content, channels=None):
    files.write_text(paths.DATA / "catalog.csv", content)
    if channels:
        files.write_text(paths.DATA / "channels.csv", channels)
    settings = CatalogSettings(sources=["data/catalog.csv"], channels=channels and "data/channels.csv")
    ingest.main(Params(catalog=settings))
    split.main(Params())


def test_a_small_shop_with_a_few_bad_rows_passes(workspace):
    run(SMALL + "=1+1,,\n21,,\n22,a,b,c\n", "title,product_id\nCamp,1\nCamp,99\n")
    assert len(tables.read("products")) == len(tables.read("splits")) == 20
    assert list(tables.read("shop_channels").product_id) == ["1"]
    rejects = pd.read_csv("data/rejects.csv")
    assert list(rejects.line) == [22, 23, 24, 3] and not rejects.row.str.startswith("=").any()
    assert files.read_json(paths.METRICS / "ingest.json")["rejected"] == 4


@pytest.mark.parametrize(
    ("content", "channels", "message"),
    [
        (SMALL + "".join(f"x{n},,\n" for n in range(15)), None, r"(?s)rows are unusable.*22 no title"),
        ("id,title\n1,\n", None, "rows are unusable"),
        (SMALL.replace(",\n", ",draft\n"), None, "some products are published"),
        (SMALL, "title,product_id\nCamp,99\n", "names products of the catalogue"),
        (SMALL, "title,product_id\nCamp,1\n" + ",2\n" * 9, r"(?s)rows are unusable.*channels.csv"),
    ],
    ids=["many bad rows", "only bad rows", "only drafts", "unknown products", "untitled channels"],
)
def test_ingest_gates_can_fail(workspace, content, channels, message):
    with pytest.raises(GateError, match=message):
        run(content, channels)
    assert ingest.REJECTS.exists() and not paths.table("products").exists()


def test_the_ingest_gate_stops_a_faulty_reader(workspace, monkeypatch):
    files.write_text(paths.DATA / "catalog.csv", SMALL)
    reading = catalog.read(["data/catalog.csv"])
    untitled = reading.table.set_column(1, "title", [[""] * 20])
    reading.table = untitled.take([0, 0])
    monkeypatch.setattr(catalog, "read", lambda *arguments: reading, raising=False)
    with pytest.raises(GateError, match=r"(?s)ids are unique.*has a title"):
        run(SMALL)


def test_the_split_gate_can_fail(workspace):
    tables.write("products", pd.DataFrame({"id": [], "title": []}, dtype="str"))
    with pytest.raises(GateError, match="there are products"):
        split.main(Params())
    tables.write("products", pd.DataFrame({"id": range(20), "title": [f"Part {n}" for n in range(20)]}))
    with pytest.raises(GateError, match="left to train on"):
        split.main(Params(split=SplitSettings(extraction_validation=0.499, extraction_test=0.499)))
    assert not paths.table("splits").exists()


def test_splits_have_their_shares_and_ignore_other_products():
    products = pd.DataFrame({"id": range(10_000), "title": [f"Part {n}" for n in range(10_000)]})
    table = splits.assign(products, SplitSettings())
    for task, shares in (("extraction", [0.7, 0.1, 0.2]), ("scenes", [0.8, 0.1, 0.1])):
        found = table[task].value_counts(normalize=True)[["train", "validation", "test"]]
        assert list(found) == pytest.approx(shares, abs=0.015)
    assert splits.assign(products[::7], SplitSettings()).equals(table[::7])


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        ("Lumo Ridge Tent, Green, 2 Pack", "NEW lumo ridge-tent (red) XL", True),
        ("Ridge Tent by Lumo", "Lumo Ridge Tent", True),
        ("山野户外防水露营帐篷 红色 大号", "山野户外防水露营帐篷 蓝色", True),
        ("山野户外防水露营帐篷", "山野户外防水露营睡袋", False),
        ("Lumo Ridge Tent", "Lumo Ridge Stove", False),
        ("Lumo 606228-002", "Lumo 507616-001", False),
    ],
)
def test_near_copies_share_a_group(one, other, is_same):
    assert (splits.group(one) == splits.group(other)) == is_same
