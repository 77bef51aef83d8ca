"""This week's channels as the pipeline proposes them, before ids and earlier decisions are added."""

from typing import TYPE_CHECKING

from pydantic import BaseModel

from endcap import paths, text
from endcap.screening import shelf, store
from endcap.screening.rounds import Limits

if TYPE_CHECKING:
    import pandas as pd

PATH = paths.WORK / "proposal.json"


class Member(BaseModel):
    product_id: str
    title: str
    kind: str
    score: float
    reason: str


class Proposed(BaseModel):
    key: str
    title: str
    source: str
    season: str
    score: float
    primary_product_id: str
    members: list[Member]


class Proposal(store.Stored):
    limits: Limits
    channels: list[Proposed]
    products: str  # A digest of those proposed or accepted, so that one selling out opens a round.


def build(
    channels: pd.DataFrame,
    members: pd.DataFrame,
    catalog: pd.DataFrame,
    feedback: pd.DataFrame,
    limits: Limits,
) -> Proposal:
    products = shelf.from_frame(
        catalog, {*members["product_id"], *feedback["product_id"][feedback["accepted"]]}
    )
    grouped: dict[str, list[Member]] = {}
    # Rounded as the sheets show them, so that noise in a score doesn't open a round.
    for row in members.astype({"score": float}).round({"score": 2}).to_dict("records"):
        grouped.setdefault(row["key"], []).append(Member(**row, title=products[row["product_id"]].title))
    rows = channels.astype({"score": float}).round({"score": 2}).to_dict("records")
    return Proposal(
        limits=limits,
        channels=[Proposed(**row, members=grouped[row["key"]]) for row in rows],
        products=text.digest(repr(sorted(products.values()))),
    )
