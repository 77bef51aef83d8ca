import csv
import io
import json

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from endcap.errors import EndcapError

seeded = settings(
    derandomize=True, database=None, deadline=None, max_examples=100, suppress_health_check=list(HealthCheck)
)
FIELDS = ["id", "title", "brand", "description", "price", "published"]
awkward = st.text(st.sampled_from('ab 1,;|\t"\n<>&é帐😀'), max_size=8)
alike = st.fixed_dictionaries(
    {
        "id": st.sampled_from(["", "1", "2", "3"]),
        "title": st.sampled_from(["Tent", "TENT", "帐篷", ""]),
        "brand": st.sampled_from(["", "Lumo"]),
        "description": st.sampled_from(["", "Dry"]),
        "price": st.sampled_from(["", "1.250", "2,50"]),
        "published": st.sampled_from(["", "no"]),
    }
)
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=6) | awkward,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["name", "value", "src"]), inner)
    ),
    max_leaves=5,
)
ALL_FIELDS = [
    *FIELDS,
    "category",
    "features",
    "details",
    "images",
    "tags",
    "handle",
    "vendor",
    "variants",
    "asin",
]


def as_csv(rows, **dialect):
    writer = csv.DictWriter(file := io.StringIO(), FIELDS, **dialect)
    writer.writeheader()
    writer.writerows(rows)
    return file.getvalue()


def as_lines(rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


@seeded
@given(
    st.lists(st.fixed_dictionaries({"title": awkward.map("T{}".format), "description": awkward}), min_size=1),
    st.sampled_from(",;|\t"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_any_csv_dialect_reads_as_json_does(read, rows, delimiter, quoting):
    expected = read(as_lines(rows)).products
    assert read(as_csv(rows, delimiter=delimiter, quoting=quoting)).products.equals(expected)


@seeded
@given(st.lists(alike, min_size=1, max_size=12), st.data())
def test_row_order_never_matters_and_no_row_vanishes(read, rows, data):
    first, second = read(as_lines(rows)), read(as_lines(data.draw(st.permutations(rows))))
    assert first.products.equals(second.products) and first.aliases == second.aliases
    assert sorted(first.rejects.reason) == sorted(second.rejects.reason)
    assert len(first.products) + len(first.rejects) == len(rows)
    assert first.products.id.is_unique


@seeded
@given(st.lists(st.dictionaries(st.sampled_from(ALL_FIELDS), anything), max_size=5))
def test_values_of_any_type_never_cost_another_row(read, rows):
    reading = read(as_lines([{"id": "good", "title": "Tent"}, *rows]))
    assert "good" in {*reading.products.id, *reading.aliases}


@seeded
@given(st.lists(alike, min_size=1, max_size=4), st.sampled_from([as_csv, as_lines, json.dumps]), st.data())
def test_damage_gives_products_or_one_clear_line(read, rows, write, data):
    content = write(rows).encode()
    start = data.draw(st.integers(0, len(content)))
    damaged = (
        content[:start] + data.draw(st.binary(max_size=3)) + content[start + data.draw(st.integers(0, 99)) :]
    )
    try:
        assert all(read(damaged).products.title)
    except EndcapError as error:
        assert str(error).startswith("catalog.csv") and "\n" not in str(error)
