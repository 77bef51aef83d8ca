import shutil
import subprocess

import openpyxl
import pytest

from endcap.errors import EndcapError
from endcap.screening import memory

AWKWARD_IDS = ["007", "7", "100E10", "12345678901234567890", "1-2", "=1+1", "0.50", "TRUE"]
FILLED = {("camp", ""): True, ("bake", ""): False, ("camp", "camp1"): False}
FILLED |= {("camp", f"camp{number}"): True for number in range(10) if number != 1}


@pytest.fixture
def filled(shop):
    return shop.repro().decide("camp", "approve").decide("baking", "reject").mark(camp1="drop", camp2="pin")


def save_workbook(path, *tables):
    book = openpyxl.Workbook()
    for rows in tables:
        tab = book.create_sheet()
        for row in [list(rows[0]), *(list(row.values()) for row in rows)]:
            tab.append(row)
    book.save(path)


def test_a_channel_row_says_enough_to_decide(shop):
    for number, kind in enumerate(["tent"] * 2 + ["lantern"] * 3):
        shop.products[f"camp{number}"] |= {"kind": kind, "brand": "Pinefold"}
    shop.products["camp9"] |= {"price": float("nan"), "brand": "Pinefold"}
    rows = shop.repro().rows("channels")
    assert list(rows[0])[:4] == ["decision", "own_title", "note", "title"]
    assert [row["title"][:6] for row in rows] == ["Happy ", "Baking"]
    assert rows[0]["kinds"].startswith("tent x2, lantern x3, ")
    expected = {
        "decision": "",
        "status": "new",
        "weakest_products": "Product camp9 | Product camp8 | Product camp7",
        "product_count": "10",
        "price_range": "5.50 to 13.50",
        "top_brand_share": "60%",
        "flags": "mostly one brand",
        "slug": "happy-camping-nights-under-the-stars",
        "format": "v1",
    }
    assert {name: rows[0][name] for name in expected} == expected


def test_catalogue_text_is_never_a_formula(shop):
    shop.channels["camp"]["title"] = '=HYPERLINK("camp")'
    shop.products["camp9"] |= {"title": "@SUM(A1)", "brand": "+cmd", "kind": "-tent"}
    sheets = shop.repro().decide("camp", "approve")
    cells = [cell for name in ("channels", "products") for row in sheets.rows(name) for cell in row.values()]
    assert "'@SUM(A1)" in cells
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]
    assert {channel.own_title for channel in memory.recall().channels.values()} == {""}


@pytest.mark.parametrize(
    ("typed", "accepted"),
    [
        ("yes", True),
        (" Y ", True),
        ("OK.", True),
        ("Approved", True),
        ("✔️", True),
        ("No", False),
        ("n", False),
    ],
)
def test_what_people_type(shop, typed, accepted):
    shop.repro().decide("camp", typed)
    assert shop.feedback()["camp", ""] == accepted


@pytest.mark.parametrize("typed", ["maybe", "x", "?", "yes?", "not ok", "pin", "."])
def test_an_unclear_decision_names_its_file_and_row(shop, typed):
    shop.repro().decide("baking", typed)
    with pytest.raises(EndcapError, match=r"channels\.csv, row 3: .* is unclear"):
        shop.feedback()


@pytest.mark.parametrize("dialect", [{"delimiter": ";", "encoding": "utf-8-sig"}, {"delimiter": "\t"}])
def test_sorting_and_added_columns_change_nothing(shop, filled, dialect):
    for name in ("channels", "products"):
        rows = [{"Mine": "x"} | dict(reversed(row.items())) for row in reversed(filled.rows(name))]
        filled.save(name, [*rows, {"title": "Total"}], **dialect)
    assert shop.feedback() == FILLED


def test_one_workbook_may_hold_both_sheets(shop, filled):
    save_workbook(filled.folder / "final.xlsx", filled.rows("products"), filled.rows("channels"))
    (filled.folder / "~$final.xlsx").write_bytes(b"lock")
    for name in ("channels", "products"):
        (filled.folder / f"{name}.csv").unlink()
    assert shop.feedback() == FILLED


def test_a_tab_that_cannot_be_read_is_not_overlooked(shop, filled):
    save_workbook(filled.folder / "final.xlsx", filled.rows("channels"), [{"product_key": "p-1"}])
    with pytest.raises(EndcapError, match=r"final\.xlsx"):
        shop.feedback()


def test_copies_are_combined_and_must_agree(shop):
    sheets = shop.repro()
    camp, bake = sheets.rows("channels")
    sheets.decide("camp", "approve")
    sheets.save("channels", [camp, bake | {"decision": "no"}], "channels (1).csv")
    assert (shop.feedback()["camp", ""], shop.feedback()["bake", ""]) == (True, False)
    sheets.save("channels", [bake, camp | {"decision": "no"}], "channels (1).csv")
    with pytest.raises(EndcapError, match=r"channels\.csv, row 2: .* in .*channels \(1\)\.csv, row 3"):
        shop.feedback()


def test_a_repeated_row_must_agree_even_with_a_carried_decision(shop, filled):
    shop.products["camp0"]["price"] = 1
    sheets = shop.repro()
    rows = sheets.rows("products")
    sheets.save("products", [*rows, rows[0] | {"decision": "drop"}])
    with pytest.raises(EndcapError, match=r"row 22: decision is 'drop', but 'pin' in .*row 2\."):
        shop.feedback()


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("channels", {"channel_id": ""}, "row 2: this round has no channel_id"),
        ("channels", {"round": "round 0009-2020-01-01"}, "belongs to round 0009"),
        ("channels", {"format": "v2"}, "later version"),
        ("products", {"product_key": "", "product_id": "bake1"}, "row 2: .* can't be added here"),
    ],
)
def test_a_row_that_is_not_this_rounds_is_refused(shop, filled, name, change, message):
    first, *others = filled.rows(name)
    filled.save(name, [first | change, *others])
    with pytest.raises(EndcapError, match=message):
        shop.feedback()


def test_a_sheet_that_is_lost_or_unreadable_is_not_overlooked(shop, filled):
    shutil.copy(filled.folder / "products.csv", filled.folder / "channels.csv")
    with pytest.raises(EndcapError, match=r"channels\.csv is missing"):
        shop.feedback()
    (filled.folder / "channels.xls").write_bytes(b"\xd0\xcf\x11\xe0 old")
    with pytest.raises(EndcapError, match=r"channels\.xls .*\.xlsx"):
        shop.feedback()


def test_a_sheet_in_a_legacy_encoding_says_how_to_save_it(shop, filled):
    filled.save("channels", [row | {"note": "café"} for row in filled.rows("channels")], encoding="cp1252")
    with pytest.raises(EndcapError, match=r'channels\.csv is not text .*"CSV UTF-8"\), or as \.xlsx'):
        shop.feedback()


def test_a_renamed_round_is_not_forgotten(shop, filled):
    filled.folder.rename(filled.folder.with_name("done"))
    with pytest.raises(EndcapError, match="Give it that name again"):
        shop.feedback()


@pytest.mark.parametrize(
    ("shown", "saved", "own_title"),
    [
        ("camp 露营", "Our camp", "Our camp"),
        ("camp 露营", "camp ??", ""),
        ("May 5 camp", "5-May", ""),
        ("camp café", "camp cafe\u0301", ""),
    ],
)
def test_typing_over_the_title_retitles(shop, shown, saved, own_title):
    shop.channels["camp"]["title"] = shown
    sheets = shop.repro()
    id = sheets.channel("camp")["channel_id"]
    sheets.decide("camp", "approve", title=saved)
    assert memory.recall().channels[id].own_title == own_title


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_a_round_trip_through_libreoffice(shop, tmp_path_factory):
    shop.add("camp", *AWKWARD_IDS)
    shop.products["camp0"]["title"] = '=2+3, "Ünï"; 露营'
    sheets = (
        shop.repro().decide("camp", "Y", own_title="Zelten für alle").mark(**{"007": "no", "100E10": "pin"})
    )
    expected = memory.recall().channels
    scratch = tmp_path_factory.mktemp("office")

    def convert(pattern, target, *options):
        sources = sorted(sheets.folder.glob(pattern))
        command = ["soffice", f"-env:UserInstallation={scratch.as_uri()}", "--headless", *options]
        command += ["--convert-to", target, "--outdir", sheets.folder, *sources]
        subprocess.run(command, check=True, capture_output=True, timeout=300)
        for source in sources:
            source.unlink()

    convert("*.csv", "xlsx", "--infilter=CSV:44,34,76,1,,1033,false,true")
    cells = [cell for row in openpyxl.load_workbook(sheets.folder / "products.xlsx").active for cell in row]
    assert "007" not in [cell.value for cell in cells]  # It did rewrite the ids.
    assert not [cell for cell in cells if cell.data_type == "f"]
    assert memory.recall().channels == expected

    convert("*.xlsx", "csv:Text - txt - csv (StarCalc):59,34,76,1")
    assert (sheets.folder / "products.csv").read_text(encoding="utf-8-sig").count(";") > 300
    assert memory.recall().channels == expected
    assert (shop.feedback()["camp", "007"], shop.feedback()["camp", "7"]) == (False, True)
