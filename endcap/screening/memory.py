"""Everything that reviewers have decided, replayed from the rounds, oldest first."""

from dataclasses import dataclass, field
from pathlib import Path

from endcap.screening import answers, rounds
from endcap.screening.rounds import WANTED, Answer, Channel, Round

FEEDBACK_COLUMNS = {"key": "str", "title": "str", "own_title": "str", "product_id": "str", "accepted": "bool"}
_LISTING = ("key", "source", "season", "score", "primary", "status", "products")


@dataclass
class Tally:
    """One round's decisions. A verdict that only repeats an earlier one isn't counted."""

    round: str
    approved: int = 0
    rejected: int = 0
    kept: int = 0
    dropped: int = 0

    @property
    def acceptance_rate(self) -> float | None:
        return self.approved / (self.approved + self.rejected) if self.approved + self.rejected else None

    @property
    def product_acceptance_rate(self) -> float | None:
        return self.kept / (self.kept + self.dropped) if self.kept + self.dropped else None


@dataclass
class Memory:
    channels: dict[str, Channel] = field(default_factory=dict)
    latest: Round | None = None
    tallies: list[Tally] = field(default_factory=list)

    def waiting(self) -> list[Channel]:
        """The latest round's channels that are undecided, or approved with additions that are."""
        listed = (self.channels[channel.id] for channel in (self.latest.shown if self.latest else []))
        return [channel for channel in listed if not channel.decision or additions(channel)]

    def feedback(self) -> list[tuple[str, str, str, str, bool]]:
        """Rows of FEEDBACK_COLUMNS, sorted. A deleted row may be a slip, so it teaches nothing."""
        rows = {}
        for channel in self.channels.values():
            verdicts = {"": channel.decision == "approve"} if channel.decision else {}
            for id, verdict in channel.verdicts.items():
                if verdict == "drop" or (verdict in WANTED and channel.decision != "reject"):
                    verdicts[id] = verdict != "drop"
            for id, accepted in verdicts.items():
                key = channel.reviewed_key
                rows[key, id] = (key, channel.title, channel.own_title, id, accepted)
        return sorted(rows.values())


def additions(channel: Channel) -> list[str]:
    """The products that wait to join an approved channel."""
    return [id for id in channel.products if id not in channel.verdicts and channel.decision == "approve"]


def recall(workspace: Path = Path()) -> Memory:
    memory = Memory()
    for folder in rounds.folders(workspace):
        round = rounds.load(folder)
        # A round records what it carried over, which stands in for earlier rounds that were deleted.
        follows = memory.latest is not None and memory.latest.name == round.previous
        for listed in round.channels:
            known = memory.channels.get(listed.id) if follows else None
            memory.channels[listed.id] = _relisted(known, listed) if known else _copy(listed)
        tally, answered = Tally(round.name), answers.read(workspace, round)
        for listed in round.shown:
            if listed.id in answered:
                _apply(memory.channels[listed.id], listed, answered[listed.id], tally)
        memory.latest = round
        memory.tallies.append(tally)
    return memory


def _copy(channel: Channel) -> Channel:
    return channel.model_copy(update={"verdicts": dict(channel.verdicts)})


def _relisted(known: Channel, listed: Channel) -> Channel:
    update = {name: getattr(listed, name) for name in _LISTING}
    title = known.title if known.reviewed_key else listed.title
    return known.model_copy(update=update | {"title": title, "kinds": known.kinds | listed.kinds})


def _apply(channel: Channel, listed: Channel, answer: Answer, tally: Tally) -> None:
    decision, verdicts = channel.decision, dict(channel.verdicts)
    for column, value in answer.cells.items():
        setattr(channel, column, value)
    approving = answer.cells.get("decision", listed.decision_cell) == "approve"
    for id in listed.products:
        verdict = answer.verdicts.get(id)
        if verdict == "deleted" and (channel.decision != "approve" or verdicts.get(id) == "drop"):
            continue
        if verdict == "" and verdicts.get(id) == "pin" and channel.decision == "approve":
            verdict = "keep"  # Taking a pin away doesn't take the product away.
        if verdict:
            channel.verdicts[id] = verdict
        elif verdict == "":
            channel.verdicts.pop(id, None)
        # A blank row follows its channel, but never overrides a verdict from another round.
        if approving and id not in channel.verdicts:
            channel.verdicts[id] = "keep" if verdict == "" else listed.verdicts.get(id, "keep")
    if "decision" in answer.cells or channel.verdicts != verdicts:
        channel.title, channel.reviewed_key = listed.title, listed.key
        channel.reviewed_products = listed.products

    tally.approved += channel.decision == "approve" != decision
    tally.rejected += channel.decision == "reject" != decision
    for id, verdict in channel.verdicts.items():
        tally.kept += verdict in WANTED and verdicts.get(id) not in WANTED
        tally.dropped += verdict == "drop" != verdicts.get(id)
