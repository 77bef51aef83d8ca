"""Cell values as plain text."""

import html.entities
import re
import unicodedata
from collections.abc import Iterable
from datetime import datetime, time
from typing import Any

from lxml import etree

from endcap import text

_BLOCKS = "article|blockquote|br|center|d[dlt]|div|h[1-6r]|li|[ou]l|p|pre|section|t[dhr]|table|tbody"
_OTHERS = "a|b|big|body|code|em|font|html|i|iframe|img|meta|script|small|span|strong|style|su[bp]|u"
# Only real tags, so that "Cable <2m>" and "a<b" keep their words.
_MARKUP = re.compile(rf"<(?:{_BLOCKS}|{_OTHERS})(?:\s*/?>|\s[^<>=]{{1,80}}=)|</\w[\w:]*>|<!--", re.I)
_BLOCK_TAG = re.compile(rf"(?=</?(?:{_BLOCKS})\b)", re.I)
_PAGE_END = re.compile("</(?:body|html)>", re.I)  # The parser drops whatever follows.
_PARSER = etree.HTMLParser(huge_tree=True)  # Unclosed tags can nest deeply.
# html.unescape alone would turn "Pen&notebook" into "Pen¬ebook".
_ENTITY = re.compile(r"&(?:amp;)*(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z][a-zA-Z0-9]{1,30});")
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\ufeff]"
)
_SURROGATE = re.compile("[\ud800-\udfff]")
_SCRIPT = re.compile(r"\bvar \w+ ?=.*;|\bfunction ?\w*\([\w, ]*\) ?\{|\.getTime\(\)|\bwindow\.\w+ ?=")
_BYLINE = re.compile(r"^(?:Visit (?:the|Amazon's) (.+) (?:Store|Page)|(?:Brand:|by\b) (.+))$")

NOT_A_VALUE = frozenset(
    text.key(value)
    for value in (
        "", "n/a", "nan", "nil", "none", "null", "undefined", "unknown", "unspecified", "does not apply",
        "doesn't apply", "not applicable", "not available", "not specified", "see description", "tbd",
        "nicht zutreffend", "ne s'applique pas", "no aplica", "нет", "无", "不详", "なし",
    )
)  # fmt: skip
NOT_A_BRAND = NOT_A_VALUE | {
    text.key(value)
    for value in (
        "generic", "unbranded", "unbranded/generic", "generic/unbranded", "no brand", "non-branded",
        "unknown brand", "brand unknown", "artist unknown", "other", "others", "various", "assorted", "misc",
        "no name", "my store", "third party",
        "miscellaneous", "oem", "default", "brand", "markenlos", "sans marque", "sin marca", "générique",
        "genérico", "без бренда", "无品牌", "其他", "其它", "other/其他", "ノーブランド", "ノーブランド品",
    )
}  # fmt: skip


def as_text(value: Any) -> str:
    """A cell as a spreadsheet would show it."""
    if isinstance(value, str):
        return value
    if isinstance(value, (list, tuple)):
        return " ".join(map(as_text, value))
    if value is None or value != value:
        return ""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, bytes):
        return value.decode()
    if isinstance(value, dict):  # Such as {"name": "Acme"} for a brand.
        return as_text(next((value[key] for key in ("name", "value", "amount") if key in value), None))
    return str(value)


def tidy(value: Any) -> str:
    """Text on one line, without invisible characters."""
    line = value if type(value) is str else as_text(value)
    if not line.isprintable():
        line = " ".join(_SURROGATE.sub("", _INVISIBLE.sub("", line)).split())
    elif "  " in line:
        line = " ".join(line.split())
    return line.strip() if line.isascii() else unicodedata.normalize("NFC", line.strip())


def plain(value: Any) -> str:
    """Tidy text without HTML tags or entities."""
    line = tidy(value)
    if "<" not in line and "&" not in line:
        return line
    # Feeds often escape their HTML, so tags can appear once entities are decoded.
    return tidy(_without_tags(tidy(_ENTITY.sub(_decode, _without_tags(line)))))


def is_script(title: str) -> bool:
    """Scrapers sometimes save a page's JavaScript as its title."""
    return ("(" in title or "=" in title) and bool(_SCRIPT.search(title[:2_000]))


def brand(name: str, placeholders: Iterable[str] = ()) -> str:
    if byline := _BYLINE.match(name):
        name = byline[1] or byline[2]
    key = text.key(name)
    return "" if key in NOT_A_BRAND or key in map(text.key, placeholders) else name


def _decode(entity: re.Match[str]) -> str:
    once = re.sub("^&(?:amp;)+(?=.)", "&", entity[0])
    return html.unescape(once) if once[1] == "#" or once[1:] in html.entities.html5 else once


def _without_tags(line: str) -> str:
    if "<" not in line or not _MARKUP.search(line):
        return line
    # Entities are left for `_decode`, so that they read the same with and without tags.
    body = _BLOCK_TAG.sub(" ", _PAGE_END.sub(" ", line)).replace("&", "&amp;")
    page = etree.HTML(f"<body>{body}", _PARSER)
    etree.strip_elements(page, "script", "style", with_tail=False)
    return str(etree.tostring(page, method="text", encoding="unicode"))
