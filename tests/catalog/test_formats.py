import gzip
import io
import json
import threading
import zipfile
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import openpyxl
import pandas as pd
import pytest

from endcap import catalog
from endcap.catalog.settings import CatalogSettings, Limits
from endcap.catalog.table import read_table
from endcap.errors import EndcapError
from endcap.spreadsheet import write_csv

CLEAN = "id,title,mpn,price\n007,Café Tent,0450,1299.50\n008,NA,1e5,12.99\n009,None,,5\n"
ROWS = [
    {"id": "007", "title": "Café Tent", "mpn": "0450", "price": 1299.5},
    {"id": "008", "title": "NA", "mpn": "1e5", "price": 12.99},
    {"id": "009", "title": "None", "mpn": "", "price": 5},
]
LINES = "".join(json.dumps(row) + "\n" for row in ROWS)
ITEMS = "".join(f"<item>{''.join(f'<g:{k}>{v}</g:{k}>' for k, v in row.items())}</item>\n" for row in ROWS)
FEED = f'<rss xmlns:g="http://base.google.com/ns/1.0"><channel><title>Shop</title>\n{ITEMS}</channel></rss>'
CELLS = [list(ROWS[0]), *(list(row.values()) for row in ROWS)]


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


SAME = {
    "clean": CLEAN,
    "bom and crlf": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "old mac": CLEAN.replace("\n", "\r"),
    "no last newline": CLEAN.rstrip(),
    "pipes": CLEAN.replace(",", "|"),
    "tabs": CLEAN.replace(",", "\t"),
    "spaces": CLEAN.replace(",", " , "),
    "european": "sep=;\nid;title;mpn;price\n"
    "007;Café Tent;0450;1.299,50 €\n008;NA;1e5;12,99 €\n009;None;;5 €\n",
    "title above": 'Export, "March\n,,,\n\n' + CLEAN.replace("\n008", "\n,,,\n\n008"),
    "other names": CLEAN.replace("id,title,mpn,price", "Product ID,PRODUCT_NAME, Part No. ,Price (EUR)"),
    "repeated name": CLEAN.replace("price", "price,title").replace("5\n", "5,other\n"),
    "joined files": CLEAN.replace("008", "id,title,mpn,price\n008"),
    "protected zeros": CLEAN.replace("007", '="007"'),
    "gzip": gzip.compress(CLEAN.encode()),
    "json lines": LINES,
    "python literals": "".join(f"{row}\n" for row in ROWS),
    "array": json.dumps(ROWS),
    "wrapped": json.dumps({"count": 3, "products": ROWS}),
    "wrapped and indented": json.dumps({"products": ROWS}, indent=2),
    "jq": "\n".join(json.dumps(row, indent=2) for row in ROWS),
    "rss": FEED,
    "atom": FEED.replace("<item>", "<entry><id>urn:1</id>").replace("</item>", "</entry>"),
    "parquet": pd.DataFrame(ROWS).to_parquet(),
    "gzipped parquet": gzip.compress(pd.DataFrame(ROWS).to_parquet()),
    "xlsx": workbook(Notes=[["Read me"]], Products=[["Spring list"], [], *CELLS]),
}


@pytest.mark.parametrize("form", SAME)
def test_every_form_gives_the_same_products(read, form):
    reading = read(SAME[form])
    assert reading.products[list(ROWS[0])].to_dict("records") == ROWS
    assert reading.rejects.empty


BOMB = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))


def zipped(name, content):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


REFUSED = {
    "empty": ("\ufeff \n", "is empty"),
    "header only": ("id,title\n", "has no products"),
    "no header": ("1,Tent\n2,Stove\n", "catalog.columns.title"),
    "a value like a header": ("id,brand,option\n1,Lumo,Title\n2,Lumo,Size\n", "no column for title"),
    "no title key": ('{"reviewText": "Good"}\n', "found: reviewText"),
    "two titles": ("name,product name\nA,B\n", "two ways"),
    "cp1252": (CLEAN.encode("cp1252"), "catalog.encoding"),
    "utf-16": (LINES.encode("utf-16"), "catalog.encoding"),
    "utf-16 without a mark": ("id,title\n1,Tent\n".encode("utf-16-le"), "catalog.encoding"),
    "web page": ("<!DOCTYPE html><html>Sign in</html>", "web page"),
    "pdf": (b"%PDF-1.7 \xff", "PDF"),
    "zip": (zipped("a.csv", CLEAN), "Unpack"),
    "cut gzip": (gzip.compress(LINES.encode())[:-12], "cut off"),
    "cut json lines": (LINES[:-20], "cut off on line 3"),
    "cut array": (json.dumps(ROWS)[:-20], "cut off"),
    "cut quote": (CLEAN + '010,"Half a ti', "cut off in the row on line 5"),
    "cut row": (CLEAN + "010,Half a ti", "cut off in the row on line 5"),
    "quotes that never close": (CLEAN + 'a","b\n' * 5_000, "unclosed quotes"),
    "cut xml": (FEED[:-40], "cut off"),
    "cut parquet": (SAME["parquet"][:-50], "cut-off"),
    "cut xlsx": (SAME["xlsx"][:-50], "cut-off"),
    "two sheets": (workbook(A=CELLS, B=CELLS), "catalog.sheet"),
    "entities": (f'<!DOCTYPE r [<!ENTITY e0 "ha">{BOMB}]><r><item><title>&e9;</title></item></r>', "entit"),
    "external entity": (
        '<!DOCTYPE r [<!ENTITY e SYSTEM "x.txt">]><r><item><title>&e;</title></item></r>',
        "entit",
    ),
    "gzip bomb": (gzip.compress(b"title\n" + b"a" * 30_000_000), "catalog.limits.expansion"),
    "xlsx bomb": (zipped("xl/workbook.xml", b" " * 30_000_000), "catalog.limits.expansion"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_wrong_file_gets_one_line_that_names_the_cause(refusal, case):
    content, cause = REFUSED[case]
    assert cause in refusal(content)


@pytest.mark.parametrize(
    ("limit", "content"),
    [
        ({"line_characters": 100}, "title\n" + "a" * 200),
        ({"field_characters": 100}, CLEAN + f"1,{'a' * 200},,\n"),
        ({"field_characters": 100}, json.dumps({"title": "a" * 200})),
        ({"file_megabytes": 1}, "title\n" + f"{'a' * 999}\n" * 1_100),
        ({"unstreamed_megabytes": 1}, json.dumps([{"title": "a" * 999}] * 1_100)),
    ],
    ids=range(5),
)
def test_limits(refusal, limit, content):
    assert f"catalog.limits.{next(iter(limit))}" in refusal(content, limits=Limits(**limit))


@pytest.mark.parametrize(
    ("bad", "reason"),
    [
        ('1,"Unclosed,,\n', "a stray or unclosed quote"),
        ("1,Tent, green,X1,20\n", "more cells than the header"),
        ("1,,X1,20\n", "no title"),
        ("1,var t = (new Date()).getTime();,,\n", "script as title"),
        ("4.00638E+12,Tent,,\n", "id rounded by a spreadsheet"),
        (",Total,,1317.49\n", "a row of totals"),
    ],
)
def test_a_bad_csv_row_costs_only_itself(read, bad, reason):
    reading = read(CLEAN.replace("Café Tent", '"Café\nTent"').replace("008,NA", bad + '008,"NA"'))
    assert list(reading.products.id) == ["007", "008", "009"]
    assert reading.rejects[["file", "line", "reason"]].values.tolist() == [["catalog.csv", 4, reason]]


@pytest.mark.parametrize(
    "bad", ['{"id": "1", "tit', "[1, 2]", "oops", "{'a': open('x')}", '{"a":' * 5_000], ids=range(5)
)
@pytest.mark.parametrize("line", [1, 2])
def test_a_bad_json_line_costs_only_itself(read, bad, line):
    lines = LINES.splitlines()
    lines.insert(line - 1, bad if line == 2 or bad[0] != "[" else "oops")
    reading = read("\n".join(lines))
    assert len(reading.products) == 3
    assert reading.rejects[["line", "row"]].values.tolist() == [[line, lines[line - 1]]]


def test_a_product_with_a_list_of_parts_is_no_wrapper(read):
    kit = {"id": "kit", "title": "Camp Kit", "items": [{"title": "Mug"}]}
    assert list(read(json.dumps(kit) + "\n" + LINES).products.id) == ["007", "008", "009", "kit"]


def test_unquoted_feeds_keep_their_quotes(read):
    reading = read('id\ttitle\n1\t"Big" Tent\n2\t"Odd Stove\n3\t15" Lamp\n')
    assert list(reading.products.title) == ['"Big" Tent', '"Odd Stove', '15" Lamp']


def test_settings_choose_encoding_and_sheet(read):
    content = "商品编号,商品名称,品牌\n1,露营帐篷,山野\n".encode("gb18030")
    for encoding in ("gb18030", {"catalog.csv": "gb18030"}):
        assert read(content, encoding=encoding).products.iloc[0, :3].tolist() == ["1", "露营帐篷", "山野"]
    assert len(read(LINES.encode("utf-16"), encoding="utf-16").products) == 3
    assert len(read(workbook(A=CELLS, B=CELLS[:2]), sheet="B").products) == 1


def test_urls(workspace, monkeypatch):
    class Handler(SimpleHTTPRequestHandler):
        def send_header(self, name, value):
            super().send_header(name, "9999" if name == "Content-Length" and "short" in self.path else value)

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    (workspace / "feed").write_bytes(gzip.compress(b"title,images\nTent,a.jpg\n,b.jpg\n"))
    (workspace / "short").write_text(CLEAN, encoding="utf-8")
    with HTTPServer(("127.0.0.1", 0), partial(Handler, directory=workspace)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"127.0.0.1:{server.server_port}"
        try:
            reading = catalog.read([f"http://{address}/feed?token=secret"])
            assert reading.products.images.tolist() == [[]]  # A remote file can't point at local ones.
            assert list(reading.rejects.file) == [f"{address}/feed"]
            for name, cause in (("short", "cut off"), ("missing", "404")):
                with pytest.raises(EndcapError, match=cause):
                    catalog.read([f"http://{address}/{name}"], CatalogSettings())
        finally:
            server.shutdown()


def test_read_table_numbers_rows_as_a_spreadsheet_does(workspace):
    (workspace / "t.csv").write_text('Round 3\n\nChannel ID;Note;note;\n01;"two\nlines";;\n;;;\nNA;;kept;\n')
    table = read_table("t.csv", ["channel_id"])
    assert table.to_dict("index") == {
        4: {"channel_id": "01", "note": "two\nlines"},
        6: {"channel_id": "NA", "note": "kept"},
    }


def test_read_table_undoes_the_protection_of_formulas(workspace):
    frame = pd.DataFrame({"title": ["=1+1", "-20% Sale", "'Tis Time"], "id": ["@a", "2", "3"]})
    write_csv(workspace / "t.csv", frame)
    assert read_table("t.csv", ["title"]).values.tolist() == frame.values.tolist()


@pytest.mark.parametrize(
    ("content", "cause"),
    [("a,b\n1,2\n1,2,3\n", "row 3"), ("a,c\n1,2\n", "no column for b"), ("a,b,b\n1,2,3\n", "two b columns")],
)
def test_read_table_never_drops_a_row(workspace, content, cause):
    (workspace / "t.csv").write_text(content)
    with pytest.raises(EndcapError, match=cause):
        read_table("t.csv", ["a", "b"])


def test_a_utf_8_file_is_not_misread_in_another_files_encoding(refusal):
    assert "is UTF-8, but catalog.encoding is cp1252" in refusal(
        "\ufeffid,title\n1,Café\n", encoding="cp1252"
    )
