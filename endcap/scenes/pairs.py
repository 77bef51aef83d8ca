"""Known product-title pairs: the shop's channels, reviewers' approvals and matched scenes."""

import pandas as pd

from endcap.scenes.settings import PairsSettings
from endcap.scenes.titles import scene_key

COLUMNS = ["key", "title", "product_id", "source", "kind", "score"]


def known_pairs(
    scenes: pd.DataFrame,
    matches: pd.DataFrame,
    shop: pd.DataFrame,
    feedback: pd.DataFrame,
    settings: PairsSettings,
) -> pd.DataFrame:
    """One row for each scene and product, from the most trusted source that has it."""
    good = matches[(matches.veto == "") & (matches.score >= settings.min_match_score)]
    good = good[good.groupby("key").kind.transform("nunique") >= settings.min_kinds]
    matched = good.merge(scenes[["key", "title"]]).assign(source="matched")
    own = shop.assign(key=shop.title.map(scene_key).astype("str"), source="shop", score=1.0)
    kept = feedback[feedback.accepted & (feedback.product_id != "")].assign(source="reviewed", score=1.0)

    pairs = pd.concat([own, kept, matched], ignore_index=True)[COLUMNS]
    pairs["kind"] = pairs.groupby(["key", "product_id"]).kind.transform("first").fillna("").astype("str")
    pairs["title"] = pairs.groupby("key").title.transform("first")
    pairs = pairs.drop_duplicates(["key", "product_id"])
    pairs = pairs[~among(pairs, feedback[~feedback.accepted])]
    pairs = pairs.sort_values(["key", "score", "product_id"], ascending=[True, False, True])
    rank = pairs[pairs.source == "matched"].groupby(["key", "kind"]).cumcount()
    return pairs.drop(rank.index[rank >= settings.most_per_kind]).reset_index(drop=True)


def among(rows: pd.DataFrame, others: pd.DataFrame) -> pd.Series:
    """Which of the rows' (key, product_id) are in `others` too."""
    wanted = set(zip(others.key, others.product_id, strict=True))
    return pd.Series(
        [pair in wanted for pair in zip(rows.key, rows.product_id, strict=True)], rows.index, bool
    )


def not_rejected(pairs: pd.DataFrame, feedback: pd.DataFrame) -> pd.DataFrame:
    """Without the channels and products that a reviewer turned down."""
    refused = feedback[~feedback.accepted]
    return pairs[~pairs.key.isin(refused.key[refused.product_id == ""]) & ~among(pairs, refused)]


def with_items(pairs: pd.DataFrame, items: pd.DataFrame) -> pd.DataFrame:
    """Add each product's text, profile and split."""
    columns = items[["id", "text", "age", "gender", "season", "split"]]
    return pairs.merge(columns.rename(columns={"id": "product_id"}), on="product_id")


def train_and_validation(rows: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    return rows[rows.split == "train"], rows[rows.split == "validation"]
