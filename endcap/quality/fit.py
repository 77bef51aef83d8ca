"""How likely a merchandiser is to keep a product in a channel.

The matcher, the generator and the correlation model all lean on a product's category, so they share its
errors. Most signs here come from the title alone and from the channel's other products.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from endcap.nn.backbone import Vectors
from endcap.nn.vector_cache import Embed
from endcap.scenes import departments, nouns, shelves
from endcap.scenes.library import Scene
from endcap.scenes.matching import product_vectors
from endcap.scenes.titles import lead, subject

# Log-odds, from benchmarks.fit; see docs/channels.md.
KNOWN = {
    "bias": -0.18,
    "kindred": 3.04,  # Similarity of the product's title to the nearest of the scene's kinds.
    "neighbours": 1.36,  # And to the two most alike of the channel's other products.
    "aisle": 0.64,  # Share of the channel's other kinds that are sold in the same aisle.
    "unnamed": -1.15,  # The title names none of the scene's kinds.
    "elsewhere": -2.12,  # How much more it is like another scene, its kind aside: a paper lantern.
    "doubt": -0.43,  # The scene's own, about its kind.
    "proposal": 0.24,  # Log-odds of the source that proposed it.
    "unmatched": -1.95,  # The matcher didn't propose it,
    "unmatched_kindred": 4.43,  # and then `kindred` says more.
}
DISCOVERED = {
    "bias": -1.49,
    "kindred": 1.97,  # Of any scene's kinds: a film or an ornament is far from all of them.
    "purpose": 4.45,  # Similarity to "supplies for SCENE".
    "namesake": -2.18,  # And to the scene's name alone, as butter is to "butter making".
    "related": 2.92,  # And to the known scenes that are most like this one.
    "department": 0.63,  # Log of the share of those scenes that take products from its department.
    "version": -0.58,  # It is a toy, pet or baby version, and the scene names no such thing.
    "unnamed": -1.52,  # Neither title nor category names the scene.
}
# Also for discovered scenes. Chosen, as too few labels have them.
CHOSEN = {
    "filed": 1.5,  # The shop's own category names the scene.
    "stray": -6.0,  # How far its similarity to the channel's other products is below STRAY_BELOW.
}
SIGNS = list(KNOWN | DISCOVERED | CHOSEN)
STRAY_BELOW = 0.45
MISFILED, WELL_FILED = 0.2, 0.45  # Similarity of a title to its category, which counts only if they agree.
CORRELATION_WEIGHT, USUAL_CORRELATION = 0.25, 0.9
UNLISTED_DOUBT = 1
AISLE_LEVELS = 2
KINSHIP_TEMPERATURE = 0.05
ROWS_AT_ONCE = 2000
SAME_KIND = 0.6  # A product this similar to a matched one is of its kind.

Signs = dict[str, Any]  # And maybe `kind`, each with a value for every product of a channel.


class _Known(NamedTuple):
    scenes: list[Scene]
    summaries: Vectors


def weigh(
    rows: pd.DataFrame, scenes: Mapping[str, Scene], shop_words: frozenset[str], embed: Embed
) -> pd.DataFrame:
    """The rows with each sign, `fit` in log-odds, and a better `kind` where the matcher gave none."""
    titles = embed(list(rows.product_title))
    summaries = [scene.summary for scene in scenes.values()]
    kinds = sorted({kind.names[0] for scene in scenes.values() for kind in scene.kinds})
    library = _Known(list(scenes.values()), embed(summaries))
    known = rows.key.isin(scenes).to_numpy()
    new = rows[~known]
    phrases = [phrase for title in new.title.unique() for phrase in _phrases(title)]
    embed([*phrases, *new.category.map(_place)])  # One call is far faster.
    columns: Signs = {name: np.zeros(len(rows)) for name in SIGNS} | {"kind": rows.kind.to_numpy(copy=True)}
    columns["kindred"][~known] = _nearest(titles[~known], embed(kinds))
    for key, at in rows.groupby("key").indices.items():
        channel, scene = rows.iloc[at], scenes.get(key)
        signs = (
            _of_known(channel, titles[at], scene, shop_words, embed)
            if scene
            else _of_discovered(channel, titles[at], library, embed)
        )
        for name, found in signs.items():
            columns[name][at] = found
    columns |= {"bias": 1.0, "proposal": log_odds(rows.score), "unmatched": rows.unmatched}
    columns["unmatched_kindred"] = rows.unmatched * columns["kindred"]
    rows = rows.assign(**columns).astype({"kind": "str"})
    rows.loc[known, "elsewhere"] = _elsewhere(rows[known], pd.Index(scenes), library.summaries, embed)
    values = rows[SIGNS].astype(float)
    as_known, as_new = (values[list(each)] @ pd.Series(each) for each in (KNOWN, DISCOVERED | CHOSEN))
    return rows.assign(fit=as_known.where(known, as_new))


def probability(fit: pd.Series, correlation: pd.Series | float = USUAL_CORRELATION) -> pd.Series:
    opinion = CORRELATION_WEIGHT * (log_odds(correlation) - log_odds(USUAL_CORRELATION))
    return 1 / (1 + np.exp(-fit - opinion))


def log_odds(share: pd.Series | float) -> pd.Series:
    return np.log((share + 0.01) / (1.01 - share))


def _of_known(
    channel: pd.DataFrame, titles: Vectors, scene: Scene, shop_words: frozenset[str], embed: Embed
) -> Signs:
    alike, matched = _alike(titles), (channel.source == "matched").to_numpy()
    kinds, of_matched = channel.kind.to_numpy(), alike * matched
    names = {name: nouns.stem_set(name) for kind in scene.kinds for name in kind.names}
    words = (nouns.stem_set(title) | shop_words for title in channel.product_title)
    named = [[name for name, needed in names.items() if needed <= own] for own in words]
    doubts = {kind.names[0]: kind.doubt for kind in scene.kinds}
    kinds = np.where(~matched & (of_matched.max(1) >= SAME_KIND), kinds[of_matched.argmax(1)], kinds)
    return {
        "kind": kinds,
        "aisle": _aisle_share(channel.assign(kind=kinds)),
        "kindred": (titles @ embed([*doubts, *set().union(*named)]).T).max(1),
        "neighbours": _company(alike),
        "unnamed": [not own for own in named],
        "doubt": [doubts.get(kind, UNLISTED_DOUBT) for kind in kinds],
    }


def _elsewhere(rows: pd.DataFrame, keys: pd.Index, summaries: Vectors, embed: Embed) -> Vectors:
    products, kinds = product_vectors(rows, embed), embed(list(rows.kind))
    rests = products - np.vecdot(products, kinds)[:, None] * kinds
    likeness = rests @ summaries.T / (np.linalg.norm(rests, axis=1, keepdims=True) + 1e-6)
    gaps: Vectors = likeness.max(1, initial=-1) - likeness[np.arange(len(rows)), keys.get_indexer(rows.key)]
    return gaps


def _of_discovered(channel: pd.DataFrame, titles: Vectors, known: _Known, embed: Embed) -> Signs:
    title, supplies = _phrases(channel.title.iloc[0])
    name, purpose = embed([title, supplies])
    kinship = np.exp(known.summaries @ name / KINSHIP_TEMPERATURE)
    kinship /= kinship.sum()
    sold = [departments.of_category(category) for category in channel.category]
    shares = {
        sold_in: kinship
        @ [not sold_in or not sold_in.isdisjoint(scene.departments) for scene in known.scenes]
        for sold_in in set(sold)
    }
    words, needed = nouns.stem_set(title), nouns.asked(subject(title))
    own = [nouns.stem_set(name) for name in channel.name]
    # Only a whole name is implied: "Mowers > Trimmer Parts" is no "mower maintenance".
    implying = [words in map(nouns.stem_set, shelves.implied(path)) for path in channel.category]
    shelf = [
        words if whole else nouns.stem_set(path) & (nouns.stem_set(shelves.certain(path)) | said)
        for whole, path, said in zip(implying, channel.category, own, strict=True)
    ]
    places = embed(list(channel.category.map(_place)))
    trust = np.interp((titles * places).sum(1), [MISFILED, WELL_FILED], [0, 1])
    whole_name, shelved = nouns.asked(title), list(map(nouns.offered, shelf))
    offers = zip(map(nouns.offered, own), shelved, trust, strict=True)
    named = [1 if needed <= a else t * (needed <= a | b) for a, b, t in offers]
    meant = departments.named(departments.VERSION_CUES, words)
    return {
        "purpose": titles @ purpose,
        "namesake": titles @ name,
        "related": titles @ (kinship @ known.summaries),
        "department": np.log([shares[sold_in] + 0.05 for sold_in in sold]),
        "version": [bool(departments.named(departments.VERSION_CUES, each) - meant) for each in own],
        "unnamed": 1 - np.array(named),
        "stray": (STRAY_BELOW - _company(_alike(titles) * trust.astype(np.float32))).clip(0),
        "filed": trust * [whole_name <= each for each in shelved],
    }


def _nearest(titles: Vectors, others: Vectors) -> Vectors:
    parts = np.array_split(titles, 1 + len(titles) // ROWS_AT_ONCE)
    return np.concatenate([(part @ others.T).max(1, initial=0) for part in parts])


def _alike(titles: Vectors) -> Vectors:
    alike: Vectors = titles @ titles.T
    np.fill_diagonal(alike, 0)
    return alike


def _company(alike: Vectors) -> Vectors:
    """Each product's similarity to the two others that are most like it."""
    means: Vectors = np.sort(alike, 1)[:, -2:].mean(1)
    return means


def _phrases(title: str) -> tuple[str, str]:
    name = lead(title).lower()
    return name, f"supplies and equipment for {name}"


def _place(category: str) -> str:
    return ",".join(category.split(">")[-2:])


def _aisle_share(channel: pd.DataFrame) -> pd.Series:
    aisles, _ = pd.factorize(channel.category.map(lambda path: tuple(path.split(">")[:AISLE_LEVELS])))
    kinds, _ = pd.factorize(channel.kind)
    votes = (kinds[:, None] != kinds) * channel.score.to_numpy() ** 4 / np.bincount(kinds)[kinds]
    return (votes * (aisles[:, None] == aisles)).sum(1) / (votes.sum(1) + 1e-9)
