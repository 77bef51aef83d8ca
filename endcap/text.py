"""Words and stable hashes of text in any script."""

import hashlib
import re

# Scripts written without spaces: each character counts as a word.
UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff"
WORD = re.compile(f"[{UNSPACED}]|[^\\W_{UNSPACED}]+")


def words(text: str) -> list[str]:
    return WORD.findall(text.casefold())


def key(text: str) -> str:
    """Equal for texts that differ only in case, spacing and punctuation."""
    return "".join(words(text))


def digest(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=8).hexdigest()


def fraction(text: str) -> float:
    """A number in [0, 1) that depends on the text alone."""
    return int(digest(text)[:13], 16) / 16**13
