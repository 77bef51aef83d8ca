"""Scoring the products of each named cluster against its title."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from endcap.nn.vector_cache import Embed
from endcap.quality import correlation, fit
from endcap.quality.settings import QualitySettings
from endcap.scenes import nouns, vetoes
from endcap.scenes.library import Scene
from endcap.scenes.pairs import among
from endcap.scenes.titles import lead

CHOSEN_BY_PEOPLE = ["shop", "reviewed"]
SOURCES = [*CHOSEN_BY_PEOPLE, "matched", "mined", "similar", "generated"]  # Most trusted first.
REASONS = {
    "shop": "in the shop's own channel",
    "reviewed": "approved in screening",
    "matched": "a kind that the scene needs",
    "mined": "its text, image or category names the scene",
    "similar": "its title is close to the scene's name",
    "generated": "the generator wrote this title for it",
}
MOST_PER_KIND = 6
DOUBTFUL_FIT, ENOUGH_KINDS, USEFUL_PER_KIND = 0.94, 10, 4
SIMILAR_MARGIN = 0.15  # A product that is only like a scene must be surer than one that names it.


def shortlist(
    proposals: pd.DataFrame,
    clusters: pd.DataFrame,
    named: pd.DataFrame,
    items: pd.DataFrame,
    settings: QualitySettings,
) -> pd.DataFrame:
    """The most promising products of each named cluster, under the cluster's key and title."""
    rows = proposals.merge(clusters[["title", "cluster"]]).drop(columns="title")
    named = named.assign(discovered=named.source == "discovered")
    rows = rows.merge(
        named[["cluster", "key", "title", "discovered"]], on="cluster", suffixes=("_proposed", "")
    )
    # A neighbouring scene's kinds are not this scene's, unless the generator agrees.
    rows = rows[(rows.source != "matched") | (rows.key == rows.key_proposed)]
    rows["score"] = rows.groupby(["key", "product_id", "source"]).score.transform("sum").clip(upper=1)
    rows = rows[(rows.source != "generated") | (rows.score >= settings.min_generated_score)]
    rows = rows.assign(trust=rows.source.map(SOURCES.index))
    rows = rows.sort_values(["key", "trust", "score", "product_id"], ascending=[True, True, False, True])
    rows = rows.drop_duplicates(["key", "product_id"])
    rows = rows.merge(items.rename(columns={"id": "product_id", "kind": "own_kind"}), on="product_id")
    rows["kind"] = rows.kind.where(rows.kind != "", rows.own_kind)
    turn = rows.groupby(["key", "kind"]).cumcount().where(~rows.source.isin(CHOSEN_BY_PEOPLE), -1)
    rows = rows.assign(turn=turn, unmatched=rows.source.isin(["mined", "similar", "generated"]))[
        turn < MOST_PER_KIND
    ]
    place = (
        rows.sort_values(["turn", "score"], ascending=[True, False]).groupby(["key", "unmatched"]).cumcount()
    )
    return rows[(place.reindex(rows.index) < settings.candidates_per_channel) | (rows.turn < 0)].reset_index(
        drop=True
    )


def vet(
    rows: pd.DataFrame, matches: pd.DataFrame, feedback: pd.DataFrame, scenes: Mapping[str, Scene]
) -> pd.DataFrame:
    """The rows with `removed`: what a reviewer or the scene's rules have against each, if anything."""
    rows = rows.merge(matches[["key", "product_id", "veto"]], how="left").fillna({"veto": ""})
    against, kinds = rows.veto.tolist(), rows.kind.tolist()
    for row in rows.assign(id=rows.product_id)[rows.unmatched & rows.key.isin(scenes)].itertuples():
        scene, product = scenes[row.key], vetoes.Product.of(row)
        elsewhere = "sold in another department" if vetoes.off_department(scene, product) else ""
        against[row.Index] = row.veto or vetoes.for_scene(scene, product) or elsewhere
        kinds[row.Index] = _scene_kind(scene, product, row.kind)
    for row in rows[rows.discovered].itertuples():
        against[row.Index] = vetoes.for_something_else(
            nouns.stem_set(lead(row.title)), nouns.stem_set(row.name)
        )
    rows = rows.assign(veto=against, kind=kinds).astype({"veto": "str", "kind": "str"})
    removed = rows.veto.mask(rows.source.isin(CHOSEN_BY_PEOPLE), "")
    return rows.assign(
        removed=removed.mask(among(rows, feedback[~feedback.accepted]), "dropped in screening")
    )


def judge(
    rows: pd.DataFrame, scenes: Mapping[str, Scene], correlate: Embed | None, settings: QualitySettings
) -> pd.DataFrame:
    """Each weighed row with its score, the `reason` for being there, and `removed`, the reason not to be."""
    trusted = rows.source.isin(CHOSEN_BY_PEOPLE)
    floors = np.where(rows.discovered, settings.min_discovered_fit, settings.min_fit)
    floors += SIMILAR_MARGIN * (rows.source == "similar").to_numpy()
    unlikely = fit.probability(rows.fit) < floors
    correlations = pd.Series(fit.USUAL_CORRELATION, rows.index)
    asked = rows[~trusted & ~unlikely & ~rows.discovered]  # The model doubts any scene that is new.
    surplus = _surplus(asked, settings.enough_candidates)
    asked = asked.drop(surplus)
    if correlate and settings.min_correlation:
        examples = [correlation.example(row.key, row.title, row, scenes) for row in asked.itertuples()]
        correlations[asked.index] = correlate([example.as_text() for example in examples])
    removed = pd.Series("", rows.index, "str").mask(unlikely, "a weak fit")
    removed[surplus] = "the channel has enough better products"
    removed = removed.mask(correlations < settings.min_correlation, "the correlation model doubts it")
    return rows.assign(
        score=fit.probability(rows.fit, correlations).mask(trusted, 1.0).round(3),
        reason=rows.source.map(REASONS).astype("str"),
        removed=removed.mask(trusted, ""),
    )


def _surplus(rows: pd.DataFrame, enough: int) -> pd.Index:
    """Doubtful products that add neither size nor variety, and so aren't worth the model's time."""
    rows = rows[rows.on_sale].sort_values("fit", ascending=False, kind="stable")
    turn = rows.groupby(["key", "kind"]).cumcount()
    products, kinds = (counted.groupby(rows.key).cumsum() for counted in (turn < USEFUL_PER_KIND, turn == 0))
    is_spare = (products > enough) & ((turn > 0) | (kinds > ENOUGH_KINDS))
    return rows.index[is_spare & (fit.probability(rows.fit) < DOUBTFUL_FIT)]


def _scene_kind(scene: Scene, product: vetoes.Product, own_kind: str) -> str:
    """The scene's name for the product's kind, so that one kind isn't counted under two names."""
    noun = nouns.stems(own_kind)[-1:]
    shared = [
        (len(product.title_words.intersection(words)), kind.names[0])
        for kind in scene.kinds
        for words in map(nouns.stems, kind.names)
        if words[-1:] == noun or product.title_words.issuperset(words)
    ]
    return max(shared)[1] if shared else own_kind
