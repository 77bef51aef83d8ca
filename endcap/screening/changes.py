"""Telling a person what a publish or a rollback changed, and what it left out."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from endcap.screening import shelf
from endcap.screening.carryover import lineup
from endcap.screening.memory import Memory, additions
from endcap.screening.releases import Channel
from endcap.screening.rounds import Limits
from endcap.screening.shelf import Shelf


@dataclass
class Published:
    """The outcome of a publish or a rollback."""

    id: str  # Of the release that is live now.
    folder: Path
    headline: str
    changes: list[str] = field(default_factory=list)
    held_back: dict[str, list[str]] = field(default_factory=dict)  # By reason.
    next_steps: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        # The outcome comes last, where a long list can't scroll it away.
        changes = ["Changes:", *(f"  {line}" for line in self.changes)] if self.changes else []
        return "\n".join([*listing(self.held_back), *changes, self.headline, *self.next_steps])


def listing(groups: dict[str, list[str]]) -> list[str]:
    lines = []
    for reason, items in groups.items():
        lines += [f"{reason} ({len(items)}):", *(f"  {item}" for item in items)]
    return lines


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def between(before: list[Channel], after: list[Channel]) -> list[str]:
    earlier, lines = {channel.id: channel for channel in before}, []
    for channel in after:
        old = earlier.pop(channel.id, None)
        if old is None:
            lines.append(f"+ {channel.title} ({count(len(channel.products), 'product')})")
        elif parts := _differences(old, channel):
            lines.append(f"~ {channel.title}: {'; '.join(parts)}")
    return lines + [f"- {channel.title}" for channel in earlier.values()]


def _differences(old: Channel, new: Channel) -> list[str]:
    was, now = ([product.id for product in channel.products] for channel in (old, new))
    added, removed = [id for id in now if id not in was], [id for id in was if id not in now]
    parts = {
        f'was "{old.title}"': old.title != new.title,
        f"added {', '.join(added)}": bool(added),
        f"removed {', '.join(removed)}": bool(removed),
        "new order": was != now and not added and not removed,
    }
    return [part for part, applies in parts.items() if applies]


def held_back(memory: Memory, products: Shelf, limits: Limits) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}

    def hold(reason: str, items: Iterable[str]) -> None:
        for item in items:
            groups.setdefault(f"Not published: {reason}", []).append(item)

    undecided = (channel for channel in memory.waiting() if not channel.decision)
    hold("the decision is blank", (f"{channel.name} [{channel.id}]" for channel in undecided))
    for channel in memory.channels.values():
        if channel.decision != "approve":
            continue
        on_sale, size = shelf.on_sale(products, channel.wanted()), len(lineup(channel, products, limits))
        reasons = {
            "the product's row was deleted": [
                id for id in channel.products if channel.verdicts.get(id) == "deleted"
            ],
            "added since the channel was approved": additions(channel),
            "sold out or gone": [id for id in channel.wanted() if id not in on_sale],
        }
        for reason, ids in reasons.items():
            titles = (f"{products[id].title[:60]} [{id}]" if id in products else f"[{id}]" for id in ids)
            hold(reason, (f"{channel.name}: {title}" for title in titles))
        if size < limits.min_products:
            hold(f"paused, under {count(limits.min_products, 'product')}", [f"{channel.name}: has {size}"])
    return groups
