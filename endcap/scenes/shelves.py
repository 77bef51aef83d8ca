"""Scenes that a shop's categories imply without naming them."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

ANY_PARTS = re.compile(r"(?:(?:replacement|spare|repair|performance|aftermarket|oem) )?parts(?: and \w+)?")
PARTS = re.compile(r"(?:.+ and )?(.+?)(?: replacement| spare| repair)? parts( and accessories)?")
CARE = re.compile(r"(?:\w+ and )?maintenance(?: supplies| products)?")
NO_THING = re.compile(r"\b(?:genuine|other|and|accessories|supplies)$")
# One word is too often a thing: "Lighting Equipment". Education is a field.
ACTIVITY = re.compile(
    r"((?:\w+ing and|(?!.* and ).+) \w+(?:ing|(?<!educ)ation)) (?:equipment|supplies|gear|materials|tools)"
)
EITHER = re.compile(r"(?:\w+, )*\w+,? (?:&|and) \w+", re.I)
NO_SYSTEM = ("s", "ia", "ing", "al")  # Endings of plurals, as "media" is, and of adjectives.
UPKEEP = re.compile(r"\b(?:maintenance|repairs?|parts)\b", re.I)


@cache
def implied(category: str) -> tuple[str, ...]:
    """For "Chainsaw Parts", "chainsaw maintenance"; for "Drip Irrigation Equipment", "drip irrigation"."""
    levels = [level.strip() for level in category.lower().replace("&", "and").split(">")]
    upkeep = [f"{thing} maintenance" for thing in _maintained(levels) if not NO_THING.search(thing)]
    if levels[-1].endswith("attachments"):  # Shops file them among parts, but they mend nothing.
        upkeep = []
    # Lower levels name components: "Mower Parts > Deck Parts".
    return (*upkeep[:1], *(found[1] for found in map(ACTIVITY.fullmatch, levels) if found))


def certain(category: str) -> str:
    """Without its alternatives: a product under "Hot & Cold Therapies" may be either."""
    return EITHER.sub("", category)


def is_upkeep(words: str) -> bool:
    return bool(UPKEEP.search(words))


def _maintained(levels: list[str]) -> Iterator[str]:
    for above, level in pairwise(["", *levels]):
        among_parts = ANY_PARTS.fullmatch(above)
        if ANY_PARTS.fullmatch(level):
            continue
        if found := PARTS.fullmatch(level):
            if among_parts or not found[2]:  # Elsewhere "Parts & Accessories" are mostly accessories.
                yield found[1]
        elif above and CARE.fullmatch(level):
            yield above
        elif among_parts:  # "Exhaust System" and "Suspension" are maintained; "Gaskets" are only bought.
            yield from (name for name in re.split(", | and ", level) if not name.endswith(NO_SYSTEM))
