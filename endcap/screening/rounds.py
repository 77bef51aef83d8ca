"""round.json: what a round showed. A reviewer's decisions are whatever its sheets now say differently."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field

from endcap import paths, text
from endcap.errors import EndcapError
from endcap.screening import store

RECORD, CHANNELS, PRODUCTS, PREVIEW = "round.json", "channels.csv", "products.csv", "preview.html"

Decision = Literal["", "approve", "reject"]
Verdict = Literal["", "keep", "pin", "drop", "deleted"]  # "deleted": the product's row was.
Status = Literal["new", "undecided", "changed", "paused", "approved", "rejected", "absent"]
ASKED = ("new", "undecided", "changed")
WANTED = ("keep", "pin")


class Limits(BaseModel):
    min_products: int
    max_products: int
    max_per_kind: int


class Channel(BaseModel):
    """A channel as last listed, with all that reviewers have said of it."""

    id: str
    slug: str
    key: str
    title: str
    source: str
    season: str = ""
    score: float = 0
    primary: str = ""
    status: Status = "new"
    products: list[str] = []
    kinds: dict[str, str] = {}  # Of the products listed or wanted.
    decision: Decision = ""
    own_title: str = ""
    note: str = ""
    verdicts: dict[str, Verdict] = {}
    # As it was when last reviewed: feedback must not move with later, blank rounds.
    reviewed_key: str = ""
    reviewed_products: list[str] = []

    @property
    def name(self) -> str:
        return self.own_title or self.title

    @property
    def decision_cell(self) -> Decision:
        return "" if self.status in ASKED else self.decision

    def verdict_cell(self, product_id: str) -> Verdict:
        verdict = self.verdicts.get(product_id, "")
        return "drop" if verdict == "deleted" else verdict

    def wanted(self) -> list[str]:
        """Pinned products, then kept ones; each as listed, before any that were sold out."""
        order = dict.fromkeys([*self.products, *self.verdicts])
        return [id for verdict in ("pin", "keep") for id in order if self.verdicts.get(id) == verdict]


class Round(store.Stored):
    name: str
    previous: str  # The round before it, or "".
    proposal: str  # A digest, to tell when the next proposal is new.
    limits: Limits
    channels: list[Channel]  # In sheet order, then the reviewed ones that are absent from the sheets.
    blank_sheets: dict[str, str] = Field(default_factory=dict)  # Digests of the sheets as written.

    @property
    def shown(self) -> list[Channel]:
        return [channel for channel in self.channels if channel.status != "absent"]

    @property
    def label(self) -> str:
        """Marks the sheets' rows, in a form that a spreadsheet won't take for a date."""
        return f"round {self.name}"


class Answer(BaseModel):
    """One channel's cells that differ from what the round showed."""

    cells: dict[str, str] = {}  # By column: decision, own_title, note.
    verdicts: dict[str, Verdict] = {}


def product_key(product_id: str) -> str:
    """Stands in for an id such as 007 or 100E10, which a spreadsheet would rewrite."""
    return f"p-{text.digest(product_id)}"


def folders(workspace: Path) -> list[Path]:
    """Oldest first. A renamed round is included, so that it is refused and not forgotten."""
    parent = workspace / paths.SCREENING
    return sorted({*store.folders(parent), *(path.parent for path in parent.glob(f"[!.]*/{RECORD}"))})


def load(folder: Path) -> Round:
    round = Round.load(folder / RECORD)
    if round.name != folder.name:
        raise EndcapError(
            f"{folder} holds round {round.name}. Give it that name again or, if it is a copy, "
            f"move it out of {paths.SCREENING}."
        )
    return round
