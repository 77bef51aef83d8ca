"""Which known channel a proposed one is, and ids and slugs for those that are new."""

from collections.abc import Collection, Iterable
from itertools import count
from typing import NamedTuple

from endcap import text
from endcap.screening.proposal import Proposed
from endcap.screening.rounds import Channel

SAME = 0.5  # The likeness from which two channels are one.
_SAME_KEY = 3.0  # Above any likeness.
_SLUG_LENGTH = 60


class _Traits(NamedTuple):
    title: str
    words: set[str]
    kinds: set[str]
    products: set[str]


def match(proposed: list[Proposed], known: Collection[Channel]) -> tuple[dict[str, Channel], set[str]]:
    """Known channels by the key that each is now proposed under, and the keys that repeat a rejected one."""
    # Of two channels that have had one key, the reviewed one keeps it.
    by_key = {channel.key: channel for channel in known}
    by_key |= {channel.reviewed_key: channel for channel in known if channel.reviewed_key}
    keys = [new.key for new in proposed if new.key in by_key]
    pairs = [(_SAME_KEY + (by_key[key].reviewed_key == key), key, by_key[key]) for key in keys]
    claimed = {channel.id for _, _, channel in pairs}
    candidates = [
        (channel, _traits_of(channel))
        for channel in known
        if channel.id not in claimed or channel.decision == "reject"
    ]
    for new in proposed:
        if new.key not in by_key:
            traits = _traits(new.title, {member.product_id: member.kind for member in new.members})
            for channel, versions in candidates:
                # Two scenes of the library or the shop are two channels, however alike.
                distinct = new.source == channel.source != "discovered" and channel.decision != "reject"
                likeness = max(_likeness(traits, version) for version in versions)
                if likeness >= SAME and not distinct:
                    pairs.append((likeness, new.key, channel))

    matched: dict[str, Channel] = {}
    taken = set()
    for _, key, channel in sorted(pairs, key=lambda pair: (-pair[0], not pair[2].decision, pair[1])):
        if key not in matched and channel.id not in taken:
            matched[key] = channel
            taken.add(channel.id)
    return matched, {key for _, key, channel in pairs if key not in matched and channel.decision == "reject"}


def christen(new: Proposed, others: Collection[Channel]) -> Channel:
    """A channel with an id that a spreadsheet leaves alone, and a slug that no other has had."""
    from slugify import slugify

    ids, slugs = {other.id for other in others}, {other.slug for other in others}
    id = _first_free((f"ch-{text.digest(f'{new.key}{attempt}')[:8]}" for attempt in count()), ids)
    stem = slugify(new.title, max_length=_SLUG_LENGTH, word_boundary=True) or id
    slug = stem if stem not in slugs else _first_free((f"{stem}-{number}" for number in count(2)), slugs)
    return Channel(id=id, slug=slug, key=new.key, title=new.title, source=new.source)


def overlap(one: set[str], other: set[str]) -> float:
    return 2 * len(one & other) / (len(one) + len(other) or 1)


def _first_free(names: Iterable[str], taken: set[str]) -> str:
    return next(name for name in names if name not in taken)


def _traits(title: str, kinds: dict[str, str]) -> _Traits:
    return _Traits(text.key(title), set(text.words(title)), set(kinds.values()), set(kinds))


def _traits_of(channel: Channel) -> list[_Traits]:
    """As last listed, and as reviewed: a rejected channel may drift away and return."""
    versions = [channel.products, channel.reviewed_products]
    return [_traits(channel.title, {id: channel.kinds.get(id, "") for id in ids}) for ids in versions]


def _likeness(one: _Traits, other: _Traits) -> float:
    """Half the products in common suffice, as do the same title, or a like title over like kinds."""
    products = overlap(one.products, other.products)
    if one.title and one.title == other.title:
        return 1 + products
    return max(products, (products + overlap(one.words, other.words) + overlap(one.kinds, other.kinds)) / 3)
