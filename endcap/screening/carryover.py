"""A new round's channels: this week's proposal, with earlier ids and decisions carried over."""

from collections import Counter

from endcap.screening import identity, shelf
from endcap.screening.memory import Memory, additions
from endcap.screening.proposal import Proposal, Proposed
from endcap.screening.rounds import ASKED, WANTED, Channel, Limits, Status
from endcap.screening.shelf import Shelf

_PLACE = dict.fromkeys(ASKED, 0) | {"paused": 1, "approved": 2, "rejected": 3, "absent": 4}


def carry_over(proposal: Proposal, memory: Memory, products: Shelf) -> list[Channel]:
    """What needs asking comes first, and within that the best."""
    matched, repeats = identity.match(proposal.channels, memory.channels.values())
    everything = dict(memory.channels)
    channels: dict[str, Channel] = {}
    for new in proposal.channels:
        if new.key not in repeats:
            known = matched.get(new.key) or identity.christen(new, everything.values())
            everything[known.id] = known
            channels[known.id] = _listed(_renewed(known, new), new, products, proposal.limits)
    for known in memory.channels.values():
        if known.id in channels:
            continue
        if known.decision == "approve":  # It stays until a reviewer says otherwise.
            channels[known.id] = _listed(known, None, products, proposal.limits)
        elif known.reviewed_key:
            channels[known.id] = known.model_copy(update={"status": "absent"})
    for channel in channels.values():
        if channel.status != "absent":
            channel.status = _status(channel, channel.id in memory.channels, proposal.limits)
    return sorted(channels.values(), key=lambda channel: (_PLACE[channel.status], -channel.score))


def lineup(channel: Channel, products: Shelf, limits: Limits) -> list[str]:
    """The pinned and kept products that are on sale. One back in stock returns if there is room."""
    wanted, listed = (
        shelf.on_sale(products, channel.wanted()),
        {*channel.products, *channel.reviewed_products},
    )
    chosen = [id for id in wanted if id in listed or channel.verdicts[id] == "pin"]
    for id in wanted:
        if id not in chosen and _has_room(chosen, id, channel.kinds, limits):
            chosen.append(id)
    return chosen


def _renewed(known: Channel, new: Proposed) -> Channel:
    update = new.model_dump(include={"key", "source", "season", "score"})
    update["title"] = known.title if known.reviewed_key else new.title
    update["primary"] = known.primary if known.decision == "approve" else new.primary_product_id
    update["kinds"] = known.kinds | {member.product_id: member.kind for member in new.members}
    return known.model_copy(update=update)


def _listed(channel: Channel, new: Proposed | None, products: Shelf, limits: Limits) -> Channel:
    chosen, dropped = lineup(channel, products, limits), []
    carried = bool(chosen)
    for id in shelf.on_sale(products, [member.product_id for member in new.members] if new else []):
        if channel.verdict_cell(id) == "drop":
            dropped.append(id)
        elif id not in chosen and (not carried or _has_room(chosen, id, channel.kinds, limits)):
            chosen.append(id)
    remembered = {*chosen, *dropped, *channel.verdicts, *channel.reviewed_products}
    kinds = {id: kind for id, kind in channel.kinds.items() if id in remembered}
    return channel.model_copy(update={"products": chosen + dropped, "kinds": kinds, "status": "undecided"})


def _has_room(chosen: list[str], id: str, kinds: dict[str, str], limits: Limits) -> bool:
    same_kind = Counter(kinds.get(other) for other in chosen)[kinds.get(id)]
    return len(chosen) < limits.max_products and same_kind < limits.max_per_kind


def _status(channel: Channel, seen_before: bool, limits: Limits) -> Status:
    if channel.decision == "reject":
        return "rejected"
    if not channel.decision:
        return "undecided" if seen_before else "new"
    if additions(channel):
        return "changed"
    approved = sum(channel.verdicts.get(id) in WANTED for id in channel.products)
    return "approved" if approved >= limits.min_products else "paused"
