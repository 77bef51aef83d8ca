"""A large JSON Lines file is read in parts, by several processes."""

import json

import pandas as pd
import pytest

from endcap import EndcapError, catalog
from endcap.catalog import loading


def write(path, rows, end="\n"):
    path.write_text("\n".join(row if isinstance(row, str) else json.dumps(row) for row in rows) + end)
    return [str(path)]


def products(count):
    return [{"id": f"p{i}", "title": f"Tent {i}", "price": "1.200", "in_stock": "yes"} for i in range(count)]


def test_parts_give_what_the_whole_gives(tmp_path, monkeypatch):
    rows = products(40)
    rows[3]["in_stock"], rows[30]["in_stock"], rows[35]["price"] = "soonish", "perhaps", "3,50"
    rows[20], rows[25], rows[38] = "{broken}", rows[0], {"id": "x", "name": "Stove", "vendor": "Acme"}
    sources = write(tmp_path / "feed.jsonl", rows)
    whole = catalog.read(sources)
    monkeypatch.setattr(loading, "BATCH_ROWS", 4)
    parts = catalog.read(sources)
    pd.testing.assert_frame_equal(parts.products, whole.products)
    assert parts.files == whole.files
    assert list(parts.rejects.line) == [21, 26]
    assert parts.products.price.max() == 1200
    assert "'perhaps', 'soonish'" in parts.notes[0]


def test_variants_fold_across_parts(tmp_path, monkeypatch):
    def row(title, price):
        return {"Handle": "tent", "Title": title, "Option1 Value": price, "Variant Price": price}

    monkeypatch.setattr(loading, "BATCH_ROWS", 1)
    found = catalog.read(write(tmp_path / "feed.jsonl", [row("Tent", "9"), *(row("", p) for p in "8765432")]))
    assert found.products[["title", "price"]].to_numpy().tolist() == [["Tent", 2]]


@pytest.mark.parametrize(
    ("last", "message"), [(b'{"id": "cut', "cut off on line 20001"), (b"\xe9", "encoding")]
)
def test_a_fault_in_a_late_part_is_one_message(tmp_path, monkeypatch, last, message):
    monkeypatch.setattr(loading, "BATCH_ROWS", 500)
    sources = write(path := tmp_path / "feed.jsonl", products(20_000))
    path.write_bytes(path.read_bytes() + last)
    with pytest.raises(EndcapError, match=message):
        catalog.read(sources)
