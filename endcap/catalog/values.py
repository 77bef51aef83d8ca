"""Cells that hold more than text: lists, category paths, attributes and images."""

import ast
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import orjson

from endcap.catalog import names
from endcap.catalog.cleaning import as_text, plain, tidy

_IMAGE_KEYS = ("hi_res", "large", "src", "url", "thumb")
# In some shops, "product type" says how a product is sold.
_NO_CATEGORY = ("uncategorized", "uncategorised", "simple", "configurable", "virtual", "physical", "p", "d")
_SLASHED = ("magento", "bigcommerce", "squarespace")
_CODES = re.compile(r"\d+|[0-9a-f]{32}\b.*")  # Some exports give a category's id in place of its name.
_FEATURE_LIKE = 60  # Longer entries in Amazon's category lists are bullet points.


def unpacked(value: Any) -> Any:
    """A list or mapping, also where a table holds it as JSON or as Python prints it."""
    if not (isinstance(value, str) and value[:2] in ("[]", "{}", '["', "['", "[[", "[{", '{"', "{'")):
        return value
    try:
        return orjson.loads(value)
    except orjson.JSONDecodeError:
        try:
            return ast.literal_eval(value)
        except ValueError, SyntaxError, TypeError, RecursionError, MemoryError:
            return value


def items(value: Any, separator: str = r"[|\r\n]") -> list[Any]:
    value = unpacked(value)
    if isinstance(value, (list, tuple)):
        return list(value)
    return [value] if isinstance(value, dict) else re.split(separator, as_text(value))


def description(value: Any) -> str:
    return plain(unpacked(value))


def features(value: Any) -> list[str]:
    return [feature for item in items(value) if (feature := plain(item))]


def category(value: Any, shop: str) -> str:
    """The path as "A > B > C"; the deepest one if there are several."""
    value = unpacked(value)
    if not isinstance(value, list):
        return _path(as_text(value), shop)
    paths = value if value and isinstance(value[0], list) else [value]
    deepest: list[Any] = max(map(items, paths), key=len)
    return _joined(tuple(map(as_text, deepest)), shop)


@lru_cache(maxsize=50_000)
def _joined(path: tuple[str, ...], shop: str) -> str:
    levels = [_path(level, "") for level in path]
    if shop == "amazon":
        prose = (i for i, level in enumerate(levels) if len(level) > _FEATURE_LIKE or level.endswith("."))
        levels = levels[: next(prose, len(levels))]
    return " > ".join(dict.fromkeys(filter(None, levels)))


@lru_cache(maxsize=50_000)
def _path(cell: str, shop: str) -> str:
    cell = plain(cell)
    if shop in _SLASHED:
        cell = cell.replace("Default Category/", "").replace("/", ">").replace(";", ",")
    is_list = shop in ("woocommerce", "prestashop", *_SLASHED)
    paths = [path.replace("\\,", ",") for path in re.split(r"(?<!\\),", cell)] if is_list else [cell]
    levels = max((re.split("[>|›»]", path) for path in paths), key=len)
    path = " > ".join(filter(None, map(str.strip, levels)))
    return "" if _CODES.fullmatch(path) or path.lower() in _NO_CATEGORY else path


def attributes(value: Any) -> Iterator[tuple[str, str]]:
    """Names and values. Text that has no name comes with an empty one."""
    value = unpacked(value)
    for item in [value] if isinstance(value, dict) else items(value, r"[|;\r\n]"):
        if not isinstance(item, dict):
            name, *rest = re.split("[:：=]", plain(item), maxsplit=1)
            yield (name.strip(), rest[0].strip()) if rest else ("", name)
        elif pair := next(
            (pair for pair in names.NAME_AND_VALUE if pair[0] in item and pair[1] in item), None
        ):
            yield _name(as_text(item[pair[0]])), plain(item[pair[1]])
        else:
            yield from ((_name(str(name)), plain(cell)) for name, cell in item.items())


@lru_cache(maxsize=10_000)
def _name(name: str) -> str:
    return plain(name).strip(": ")


def images(value: Any) -> list[str]:
    """Addresses and file names."""
    if type(value) is str and value.startswith("http") and value.count("//") == 1:
        return [tidy(value)]
    found = []
    for item in items(value, r"[|;\r\n]|[,\s]\s*(?=https?:)|(?<=\.\w{3}),|(?<=\.\w{4}),"):
        if isinstance(item, dict):
            item = next(filter(None, map(item.get, _IMAGE_KEYS)), "")
        found.append(tidy(item[0] if isinstance(item, list) and item else item))
    return list(filter(None, found))
