"""Scene titles: one phrase that names the scene, and optionally a tagline after "@"."""

import re

from endcap import text

SMALL_WORDS = {"a", "an", "and", "at", "by", "for", "in", "of", "on", "or", "the", "to", "with"}
USING = {
    "playing",
    "learning",
    "lessons",
    "class",
    "practice",
    "keeping",
}  # Unlike "making", they need the thing.


def lead(title: str) -> str:
    return title.split("@")[0].strip() or title


def subject(title: str) -> str:
    """What a scene's products would say of it: "violin" for "Violin Lessons @ First Notes"."""
    return " ".join(word for word in lead(title).lower().split() if word not in USING) or title


def scene_key(title: str) -> str:
    return text.digest(text.key(lead(title)))


def headline(phrase: str) -> str:
    """Decoded or mined words as a storefront would write them."""
    phrase = re.sub(r" ?(['-]) ?", r"\1", phrase)
    phrase = re.sub(f"(?<=[{text.UNSPACED}]) (?=[{text.UNSPACED}])", "", phrase)
    words = phrase.split()
    return " ".join(
        word if word in SMALL_WORDS and before != "@" else word[0].upper() + word[1:]
        for before, word in zip(["@", *words], words, strict=False)
    )
