import math
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

from endcap import catalog
from endcap.catalog import cleaning, prices
from endcap.errors import EndcapError


@pytest.mark.parametrize(
    ("raw", "clean"),
    [
        ("<p>One</p><p>t<b>w</b>o&nbsp;&nbsp;3</p><script>go()</script>", "One two 3"),
        ("&lt;b&gt;Bold&lt;/b&gt; &amp;#39;s", "Bold 's"),
        ("Cable <2m> for a<b", "Cable <2m> for a<b"),
        ("Pen&notebook; R&D &amp; co", "Pen&notebook; R&D & co"),
        ("<b>Pen&notebook</b></html> &lt;5 kg", "Pen&notebook <5 kg"),
        ("<font>" * 400 + "Deep", "Deep"),
        ("\u200b露营\u3000帐篷\x00", "露营 帐篷"),
        ("Cafe\u0301 \ud83d", "Café"),
    ],
    ids=range(8),
)
def test_plain_text(raw, clean):
    assert cleaning.plain(raw) == clean


def test_placeholder_brands(read):
    names = ["Unknown", "N/A", "-", "Does Not Apply", "无品牌", "Our Shop", "Visit the Lumo Store", "Brother"]
    content = "id,title,brand\n" + "".join(f"{n},Tent {n},{name}\n" for n, name in enumerate(names))
    assert list(read(content, placeholder_brands=["our shop"]).products.brand) == [""] * 6 + [
        "Lumo",
        "Brother",
    ]


@pytest.mark.parametrize(
    ("cell", "amount"),
    [
        ("$1,299.00", 1299), ("1.299,5 €", 1299.5), ("1\u00a0299,00 Kč", 1299), ("CHF 1'299.50", 1299.5),
        ("Rs. 1,23,456", 123456), ("Rs.450", 450), ("$.99", 0.99), ("0.125", 0.125), ("￥１２．５", 12.5),
        ("1.2995E+3", 1299.5), (1.299, 1.299), ("12,-", 12), ("#DIV/0!", math.nan), ("call us", math.nan),
    ],
)  # fmt: skip
def test_prices(cell, amount):
    figure = prices.figure(cell)
    assert prices.parse([figure], "auto") == ({figure: pytest.approx(amount, nan_ok=True)}, "")


def test_an_ambiguous_price_follows_its_file_or_is_pointed_out(read):
    content = "id;title;price\n1;Tent;1.250\n"
    assert read(content + "2;Stove;9,99\n").products.price[0] == 1250
    assert read(content + "2;Stove;9.99\n").products.price[0] == 1.25
    assert "catalog.decimal_mark" in read(content).notes[0]
    assert read(content, decimal_mark=".").products.price[0] == 1.25


def test_rival_columns_are_pointed_out_and_can_be_chosen(read):
    content = "title,brand,vendor,Fabrikant\nTent,Lumo,Depot,Brenna\n"
    assert "catalog.columns.brand" in read(content).notes[0]
    chosen = read(content, columns={"brand": "fabrikant"})
    assert (chosen.products.brand[0], chosen.notes) == ("Brenna", [])
    assert read(content, columns={"brand": ""}).products.brand[0] == ""
    with pytest.raises(EndcapError, match="no file has the column 'Maker'"):
        read(content, columns={"brand": "Maker"})


def test_namesakes_stay_and_copies_go(read):
    reading = read(
        "id,title,brand,mpn,price,description,published\n"
        "a,Tent,,,,,no\nb,TENT,,,,,\nc,Tent,,,,,\nd,Tent,Lumo,,,,\ne,Tent,,T1,,,\nf,Tent,,,5,,\ng,Tent,,,,Dry,\n"
        "h,Stove,,,,,\nh,Stove,Brenna,,,,\ni,Lamp,,,,,\ni,Lamp,,,,,draft\nj,Mug,Lumo,,,,\nj,Cup,,,,,\n"
    )
    assert "".join(reading.products.id) == "bdefghij"
    assert reading.aliases == {"a": "b", "c": "b"}
    products = reading.products.set_index("id")
    assert (products.brand["h"], products.published["i"]) == ("Brenna", False)
    assert reading.rejects[["line", "reason"]].values.tolist() == [
        [2, "duplicate"], [4, "duplicate"], [9, "duplicate id"], [11, "duplicate id"],
        [14, "id of another product"],
    ]  # fmt: skip
    assert "".join(catalog.read(["catalog.csv"], keep_copies=True).products.id) == "abcdefghij"


def test_derived_ids_survive_a_week_of_changes(read):
    def ids(rows):
        products = read("title,category,price,description\n" + rows).products
        return dict(zip(products.title + products.category, products.id, strict=True))

    before = ids("Tent,,10,Dry\nKit,Paint,3,\nKit,Fishing,4,\n")
    after = ids("Stove,,5,\nKit,Fishing,6,New\nKit,Paint,2,\nTent,,12,Very dry\n")
    assert len(before) == 3 and before.items() < after.items()


def test_files_of_different_formats_make_one_catalogue(workspace):
    (workspace / "shop").mkdir()
    (workspace / "shop/a.csv").write_text('SKU,Name,Images\n2,Tent,"p/1.jpg,p/2.jpg"\n1,Stove,\n')
    (workspace / "b.jsonl").write_text(
        '{"id": 1, "title": "Stove", "brand": "Brenna"}\n{"id": 3, "name": "Mug"}\n'
    )
    reading = catalog.read(["shop/a.csv", "b.jsonl"])
    assert reading.products[["id", "brand", "images"]].values.tolist() == [
        ["1", "Brenna", []], ["2", "", ["shop/p/1.jpg", "shop/p/2.jpg"]], ["3", "", []],
    ]  # fmt: skip
    assert reading.rejects[["file", "line"]].values.tolist() == [["shop/a.csv", 3]]


def test_a_frame_keeps_every_row_in_order(read):
    frame = pd.DataFrame(
        {
            "ID": [9.0, 9.0, None],
            "Name": ["B &amp; B", None, "A"],
            "features": [np.array(["x", "y"]), None, ["z"]],
            "in_stock": pd.array([False, None, True], dtype="boolean"),
        },
        index=[5, 5, 1],
    )
    products = catalog.from_frame(frame)
    assert products[["title", "features", "in_stock"]].values.tolist() == [
        ["B & B", ["x", "y"], False], ["", [], True], ["A", ["z"], True],
    ]  # fmt: skip
    assert list(products.id[:2]) == ["9", "9"]
    assert products.dtypes.equals(read("title\nTent\n").products.dtypes)
    assert catalog.from_frame(frame[:0]).dtypes.equals(products.dtypes)
    with pytest.raises(EndcapError, match="no title"):
        catalog.from_frame(frame[["ID"]])


def test_inspect_never_overwrites_its_input(read, workspace):
    read("title\nTent\n")
    with pytest.raises(EndcapError, match="itself"):
        catalog.inspect("catalog.csv", out=workspace / "catalog.csv")


def test_settings_import_without_pandas():
    code = "import sys, endcap.catalog.settings; assert 'pandas' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)
