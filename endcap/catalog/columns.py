"""Which of a file's columns holds which field."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from endcap import text
from endcap.catalog import names
from endcap.catalog.settings import Mappable
from endcap.catalog.source import Unreadable

# A second column for one of these is worth a note, unless it is a known fallback in a shop's export.
CONTESTED = ("id", "title", "brand", "mpn", "category", "description", "price")
VAGUE_TITLES = ("product", "item")


class Layout(NamedTuple):
    shop: str
    columns: dict[str, list[str]]  # For each field; the first with a value is used.
    attribute_pairs: list[tuple[str, str]]  # WooCommerce's "Attribute 1 name" and "Attribute 1 value(s)".
    notes: list[str]


@lru_cache(maxsize=10_000)
def key(name: str) -> str:
    """A name without case, punctuation, a namespace or a hint such as "(0/1)"."""
    return text.key(re.sub(r"^g:|\([^()]*\)|\[[^][]*\]", "", name.replace("(HTML)", "html")))


@cache
def keys(listed: str) -> list[str]:
    return [key(name) for name in listed.split(", ") if name]


def has_title(columns: Iterable[str]) -> bool:
    return not set(keys(names.GENERAL["title"])).isdisjoint(map(key, map(str, columns)))


def distinct_names(columns: Sequence[str]) -> list[str]:
    """Number the repeats of a name in a way that `key` ignores."""
    return [f"{name} ({at + 1})" if name in columns[:at] else name for at, name in enumerate(columns)]


def fields(columns: Sequence[str], chosen: Mapping[Mappable, str]) -> list[str]:
    return list(_find(columns, _shop(columns), chosen))


def layout(columns: Sequence[str], chosen: Mapping[Mappable, str]) -> Layout:
    shop = _shop(columns)
    found = _find(columns, shop, chosen)
    notes = []
    for field in CONTESTED:
        first, *others = found.get(field, [""])
        if not others or field in chosen or (shop and key(first) != key(others[0])):
            continue
        rivals = f"{field} could be the column {first!r} or {others[0]!r}"
        setting = f"catalog.columns.{field}"
        if field == "title" and _are_equally_likely(first, others[0]):
            raise Unreadable(f"can be read in two ways: {rivals}. Name one in {setting}.")
        notes.append(f"{rivals}. {first!r} is used where it has a value; to change that, set {setting}.")
    if "title" not in chosen and key(title := found.get("title", [""])[0]) in VAGUE_TITLES:
        notes.append(f"{title!r} is read as the title. If it holds codes, set catalog.columns.title.")
    by_key = {key(column): column for column in columns}
    pairs = [
        (column, by_key[value])
        for name, column in by_key.items()
        if re.fullmatch(r"attribute\d+name", name) and (value := name[:-4] + "value") in by_key
    ]
    return Layout(shop, found, pairs, notes)


def _are_equally_likely(first: str, second: str) -> bool:
    return key(first) not in ("title", key(second))


def _shop(columns: Sequence[str]) -> str:
    present = set(map(key, columns))
    for shop, signature in names.SIGNATURES.items():
        if all(present.intersection(keys(listed)) for listed in signature):
            return shop
    return ""


@cache
def _usual_keys(shop: str) -> dict[str, list[str]]:
    own = names.SHOPS.get(shop, {})
    return {
        field: list(dict.fromkeys(keys(listed) + keys(names.GENERAL.get(field, ""))))
        for field, listed in (names.GENERAL | own).items()
        if listed
    }


def _find(columns: Sequence[str], shop: str, chosen: Mapping[Mappable, str]) -> dict[str, list[str]]:
    mapped: dict[str, list[str]] = {}
    for wanted, name in chosen.items():
        matches = [column for column in columns if name and text.key(column) == text.key(name)]
        if matches or not name:  # Otherwise the setting is meant for another of the catalogue's files.
            mapped[wanted] = matches[:1]
    taken = {column for matches in mapped.values() for column in matches}
    by_key: dict[str, list[str]] = {}
    for column in columns:
        by_key.setdefault(key(column), []).append(column)
    found = {
        field: [
            column
            for name in usual
            for column in by_key.get(name, ())
            if column not in taken or field not in CONTESTED
        ]
        for field, usual in _usual_keys(shop).items()
    }
    # Beside a real title, "Item" holds a code or the kind of row.
    found["title"] = [name for name in found["title"] if key(name) not in VAGUE_TITLES] or found["title"]
    return {field: matches for field, matches in (found | mapped).items() if matches}
