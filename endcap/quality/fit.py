"""How likely a merchandiser is to keep a product in a channel.

The matcher, the generator and the correlation model all lean on a product's category, so they share its
errors. The signs here come from the title alone and from the channel's other products.
"""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from endcap.nn.vector_cache import Embed
from endcap.scenes import nouns
from endcap.scenes.library import Scene
from endcap.scenes.titles import lead

# Log-odds, from benchmarks.fit; see docs/channels.md.
WEIGHTS = {
    "purpose": 1.82,  # Similarity of the product's title to "KIND for SCENE".
    "aisle": 0.92,  # Share of the channel's other kinds that are sold in the same aisle.
    "neighbours": 4.57,  # Similarity to the two most alike of the channel's other products.
    "unnamed": -1.23,  # The title names none of the scene's kinds.
    "proposal": 0.24,  # Log-odds of the source that proposed it.
}
BIAS = -1.75
CORRELATION_WEIGHT, USUAL_CORRELATION = 0.25, 0.9
AISLE_LEVELS = 2
SAME_KIND = 0.6  # A product this similar to a matched one is of its kind.


def weigh(
    rows: pd.DataFrame, scenes: Mapping[str, Scene], shop_words: frozenset[str], embed: Embed
) -> pd.DataFrame:
    """The rows with each sign, `fit` in log-odds, and the scene's `kind` where the matcher missed it."""
    titles = embed(list(rows.product_title))
    kinds = rows.kind.to_numpy(copy=True)
    signs = {name: np.zeros(len(rows)) for name in WEIGHTS}
    for key, at in rows.groupby("key").indices.items():
        channel, alike = rows.iloc[at], titles[at] @ titles[at].T
        np.fill_diagonal(alike, 0)
        of_matched = alike * (channel.source == "matched").to_numpy()
        adopts = (channel.source != "matched").to_numpy() & (of_matched.max(1) >= SAME_KIND)
        kinds[at[adopts]] = kinds[at[of_matched.argmax(1)[adopts]]]
        signs["neighbours"][at] = np.sort(alike, 1)[:, -2:].mean(1)
        signs["aisle"][at] = _aisle_share(channel.assign(kind=kinds[at]))
        signs["unnamed"][at] = _unnamed(channel, scenes.get(key), shop_words)
    purposes = [
        f"{kind} for {(key in scenes and scenes[key].context) or lead(title)}"
        for kind, key, title in zip(kinds, rows.key, rows.title, strict=True)
    ]
    signs["purpose"] = (titles * embed(purposes)).sum(1)
    signs["proposal"] = log_odds(rows.score)
    fit = BIAS + sum(WEIGHTS[name] * sign for name, sign in signs.items())
    return rows.assign(kind=pd.array(kinds, dtype="str"), fit=fit, **signs)


def probability(fit: pd.Series, correlation: pd.Series | float = USUAL_CORRELATION) -> pd.Series:
    opinion = CORRELATION_WEIGHT * (log_odds(correlation) - log_odds(USUAL_CORRELATION))
    return 1 / (1 + np.exp(-fit - opinion))


def log_odds(share: pd.Series | float) -> pd.Series:
    return np.log((share + 0.01) / (1.01 - share))


def _aisle_share(channel: pd.DataFrame) -> pd.Series:
    aisles, _ = pd.factorize(channel.category.map(lambda path: tuple(path.split(">")[:AISLE_LEVELS])))
    kinds, _ = pd.factorize(channel.kind)
    votes = (kinds[:, None] != kinds) * channel.score.to_numpy() ** 4 / np.bincount(kinds)[kinds]
    return (votes * (aisles[:, None] == aisles)).sum(1) / (votes.sum(1) + 1e-9)


def _unnamed(channel: pd.DataFrame, scene: Scene | None, shop_words: frozenset[str]) -> list[bool]:
    if scene is None:  # It lists no kinds, so it is the scene that a product must name.
        wanted = nouns.roots(lead(channel.title.iloc[0]))
        return [not wanted <= nouns.roots(words) for words in channel.product_title + " " + channel.category]
    names = [nouns.stem_set(name) for kind in scene.kinds for name in kind.names]
    titles = (nouns.stem_set(title) | shop_words for title in channel.product_title)
    return [not any(name <= words for name in names) for words in titles]
