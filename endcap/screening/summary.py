"""Where screening and publishing stand."""

from dataclasses import dataclass
from pathlib import Path

from endcap.screening import memory, releases
from endcap.screening.memory import Tally
from endcap.screening.rounds import Channel


@dataclass
class Overview:
    round: str | None  # The latest.
    waiting: list[Channel]
    rounds: list[Tally]
    release: str | None  # The live one.
    live_channels: int

    def __str__(self) -> str:
        lines = ["No round yet. Run `dvc repro`."]
        if self.round:
            lines = [f"Latest round: {self.round}. Channels waiting for a decision: {len(self.waiting)}."]
        for tally in self.rounds:
            rates = [
                _rate("channels approved", tally.approved, tally.rejected),
                _rate("products kept", tally.kept, tally.dropped),
            ]
            lines.append(f"  {tally.round}: {', '.join(filter(None, rates)) or 'no decisions'}")
        live = f"Live release: {self.release}. Channels: {self.live_channels}."
        return "\n".join([*lines, live if self.release else "Nothing is published."])


def overview(workspace: Path = Path()) -> Overview:
    known, live = memory.recall(Path(workspace)), releases.live(Path(workspace))
    return Overview(
        round=known.latest.name if known.latest else None,
        waiting=known.waiting(),
        rounds=known.tallies,
        release=live.id if live else None,
        live_channels=len(live.channels) if live else 0,
    )


def _rate(label: str, accepted: int, refused: int) -> str:
    total = accepted + refused
    return f"{accepted} of {total} {label} ({accepted / total:.0%})" if total else ""
