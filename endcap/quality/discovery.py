"""Products and kinds for a discovered scene, which comes with neither: only a few products name it."""

from collections import defaultdict
from functools import partial
from statistics import multimode

import numpy as np
import pandas as pd

from endcap.nn.vector_cache import Embed
from endcap.scenes import departments, nouns
from endcap.scenes.clustering import cluster
from endcap.scenes.titles import subject

MOST_COMPARED = 80  # For each scene, which bounds the work in a large catalogue.
MOST_PROPOSED = 40
MIN_EVIDENCE = 0.3  # Of 1 for all of the name's words. A common one alone finds nothing that fits.
MIN_SIMILARITY = 0.3
MOST_RIVALS = 2
RECORDING_MARGIN = 0.04
SAME_KIND = 0.45  # Apart from what the products have in common with the scene's name.


def lookalikes(topics: pd.DataFrame, mined: pd.DataFrame, items: pd.DataFrame, embed: Embed) -> pd.DataFrame:
    """Proposals for the topics: products that share words or shelves with a scene, nearest in meaning."""
    having = defaultdict(list)
    for row, (name, category) in enumerate(zip(items.name.tolist(), items.category.tolist(), strict=True)):
        for root in nouns.roots(name) | nouns.roots(category):
            having[root].append(row)
    shelves, _ = pd.factorize(items.category)
    shelf_sizes, row_of = np.bincount(shelves), pd.Index(items.id)
    ids, titles = items.id.to_numpy(), items.product_title.to_numpy()
    naming = mined.groupby("key").product_id.agg(list)

    names, shortlists = [subject(title) for title in topics.title], []
    for key, name in zip(topics.key, names, strict=True):
        holders = [having[root] for root in sorted(nouns.roots(name))]
        rarities = np.log((len(items) + 2) / (1 + np.array([len(rows) for rows in holders])))
        evidence = np.zeros(len(items))
        for rows, rarity in zip(holders, rarities, strict=True):
            evidence[rows] += rarity**2 / (rarities**2).sum()
        evidence[row_of.get_indexer(naming.get(key, []))] += 1
        evidence += (np.bincount(shelves, evidence) / shelf_sizes)[shelves]
        likely = np.flatnonzero(evidence >= MIN_EVIDENCE)
        shortlists.append(likely[np.argsort(-evidence[likely], kind="stable")[:MOST_COMPARED]])

    embed([*names, *(title for rows in shortlists for title in titles[rows])])  # One call is far faster.
    found = []
    for topic, name, compared in zip(topics.itertuples(), names, shortlists, strict=True):
        scores = embed(list(titles[compared])) @ embed([name])[0]
        found += [
            (topic.key, topic.title, ids[compared[at]], "similar", "", scores[at])
            for at in np.argsort(-scores, kind="stable")[:MOST_PROPOSED]
            if scores[at] >= MIN_SIMILARITY
        ]
    columns = {
        "key": "str",
        "title": "str",
        "product_id": "str",
        "source": "str",
        "kind": "str",
        "score": float,
    }
    return pd.DataFrame(found, columns=list(columns)).astype(columns)


def recordings(rows: pd.DataFrame, embed: Embed) -> pd.Index:
    """The rows whose titles sound more like an album about their scene than like a thing for it."""
    titles, subjects = embed(list(rows.product_title)), [subject(title) for title in rows.title]
    albums = embed([f"{each} music, an album of songs and solos" for each in subjects])
    things = embed([f"{each} accessory, case, part or equipment" for each in subjects])
    return rows.index[(titles * (albums - things)).sum(1) > RECORDING_MARGIN]


def scattered(rows: pd.DataFrame) -> pd.Index:
    """The rows of scenes that no one shopper has: "feeding" for dogs, fish and birds at once."""
    shelves, is_scattered = rows.category.map(nouns.stem_set), pd.Series(False, rows.index)
    for cues in departments.RIVAL_CUES:
        whose = shelves.map(partial(departments.only, cues))
        is_scattered |= whose.mask(whose == "").groupby(rows.key).transform("nunique") > MOST_RIVALS
    return rows.index[is_scattered]


def kinds(rows: pd.DataFrame, embed: Embed) -> pd.Series:
    """One name for a scene's products that are alike, since a title's own noun is often a model's name."""
    vectors, named = embed(list(rows.name)), rows.kind.to_numpy(copy=True)
    for title, at in rows.groupby("title").indices.items():
        scene, own = embed([subject(title)])[0], named[at]
        groups = cluster(vectors[at] - 0.8 * np.outer(vectors[at] @ scene, scene), SAME_KIND)
        named[at] = [min(multimode(own[groups == group])) for group in groups]
    return pd.Series(named, rows.index, "str")
