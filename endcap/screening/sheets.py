"""The rows of channels.csv and products.csv: the editable columns first, the keys last."""

from collections import Counter
from typing import Any

from endcap.screening import identity, rounds, store
from endcap.screening.memory import additions
from endcap.screening.proposal import Member, Proposal
from endcap.screening.rounds import WANTED, Channel, Round
from endcap.screening.shelf import Shelf

Row = dict[str, Any]

CHANNEL_COLUMNS = [
    *("decision", "own_title", "note", "title", "status", "changes", "kinds", "weakest_products"),
    *("product_count", "price_range", "top_brand_share", "top_brand", "season", "flags", "score", "source"),
    *("slug", "channel_id", "round", "format"),
]
PRODUCT_COLUMNS = [
    *("decision", "channel", "title", "kind", "brand", "price", "status", "score", "reason"),
    *("product_id", "channel_id", "product_key", "round", "format"),
]
WEAK_SCORE = 0.5
_WIDE_PRICE_RATIO = 100
_TITLE_LENGTH = 70


def rows(round: Round, proposal: Proposal, products: Shelf) -> tuple[list[Row], list[Row]]:
    members = {new.key: {member.product_id: member for member in new.members} for new in proposal.channels}
    contents = {channel.id: set(_included(channel)) for channel in round.shown}
    rivals = [channel for channel in round.shown if channel.decision != "reject"]
    channel_rows, product_rows = [], []
    for channel in round.shown:
        proposed = members.get(channel.key, {})
        twins = [
            other.name
            for other in rivals
            if other is not channel
            and identity.overlap(contents[channel.id], contents[other.id]) >= identity.SAME
        ]
        stamp = {"channel_id": channel.id, "round": round.label, "format": f"v{store.FORMAT}"}
        row = _channel_row(channel, proposed, products)
        channel_rows.append(row | stamp | {"flags": _flags(channel, proposed, products, twins, round)})
        product_rows += [
            _product_row(channel, id, proposed.get(id), products) | stamp for id in channel.products
        ]
    return channel_rows, product_rows


def _included(channel: Channel) -> list[str]:
    return [id for id in channel.products if channel.verdict_cell(id) != "drop"]


def _prices(channel: Channel, products: Shelf) -> list[float]:
    return sorted(price for id in _included(channel) if (price := products[id].price))


def _top_brand(channel: Channel, products: Shelf) -> tuple[str, float]:
    brands = [products[id].brand for id in _included(channel)]
    brand, count = next(iter(Counter(filter(None, brands)).most_common(1)), ("", 0))
    return brand, count / (len(brands) or 1)


def _channel_row(channel: Channel, proposed: dict[str, Member], products: Shelf) -> Row:
    included, prices = _included(channel), _prices(channel, products)
    kinds = Counter(channel.kinds[id] for id in included)
    weakest = sorted((id for id in included if id in proposed), key=lambda id: proposed[id].score)[:3]
    brand, share = _top_brand(channel, products)
    return {
        "decision": channel.decision_cell,
        "own_title": channel.own_title,
        "note": channel.note,
        "title": channel.title,
        "status": channel.status,
        "changes": _changes(channel, products),
        "kinds": ", ".join(f"{kind} x{count}" for kind, count in kinds.items()),
        "weakest_products": _titles(weakest, products),
        "product_count": len(included),
        "price_range": f"{prices[0]:.2f} to {prices[-1]:.2f}" if prices else "",
        "top_brand_share": f"{share:.0%}" if brand else "",
        "top_brand": brand,
        "season": channel.season,
        "score": channel.score,
        "source": channel.source,
        "slug": channel.slug,
    }


def _changes(channel: Channel, products: Shelf) -> str:
    added = additions(channel)
    gone = [id for id in channel.wanted() if id not in channel.products and channel.decision == "approve"]
    parts = [f"{len(gone)} sold out or gone"] if gone else []
    if added:
        parts.append(f"approved before; {len(added)} to add: {_titles(added, products)}")
    return "; ".join(parts)


def _titles(ids: list[str], products: Shelf) -> str:
    titles = (products[id].title for id in ids)
    return " | ".join(
        title if len(title) <= _TITLE_LENGTH else f"{title[:_TITLE_LENGTH]}…" for title in titles
    )


def _flags(
    channel: Channel, proposed: dict[str, Member], products: Shelf, twins: list[str], round: Round
) -> str:
    included, prices, minimum = _included(channel), _prices(channel, products), round.limits.min_products
    weak = [id for id in included if id in proposed and proposed[id].score < WEAK_SCORE]
    approved = sum(channel.verdicts.get(id) in WANTED for id in included)
    flags = {
        f"paused: {approved} approved products, needs {minimum}": channel.decision == "approve"
        and approved < minimum,
        "at the minimum size: a drop pauses it": len(included) == minimum,
        "no longer proposed": not proposed,
        f"weak matches: {len(weak)}": bool(weak),
        "mostly one brand": _top_brand(channel, products)[1] > 0.5,
        "wide price range": bool(prices) and prices[-1] > _WIDE_PRICE_RATIO * prices[0],
        f"overlaps {' | '.join(twins[:2])}": bool(twins),
    }
    return "; ".join(flag for flag, raised in flags.items() if raised)


def _product_row(channel: Channel, id: str, member: Member | None, products: Shelf) -> Row:
    undecided = "added" if channel.decision == "approve" else "new"
    statuses = {"keep": "kept", "pin": "pinned", "drop": "dropped", "deleted": "row was deleted"}
    return {
        "decision": channel.verdict_cell(id),
        "channel": channel.name,
        "title": products[id].title,
        "kind": channel.kinds[id],
        "brand": products[id].brand,
        "price": "" if products[id].price is None else f"{products[id].price:.2f}",
        "status": statuses.get(channel.verdicts.get(id, ""), undecided),
        "score": f"{member.score:.2f}" if member else "",
        "reason": member.reason if member else "Chosen in an earlier round.",
        "product_id": id,
        "product_key": rounds.product_key(id),
    }
