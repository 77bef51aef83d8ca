"""Matching the kinds that scenes need to the products of a catalogue."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from endcap import cores
from endcap.scenes import nouns, vetoes
from endcap.scenes.items import place
from endcap.scenes.library import Scene
from endcap.scenes.vetoes import Product

if TYPE_CHECKING:  # The processes that share the wording need no PyTorch.
    from endcap.nn.backbone import Vectors
    from endcap.nn.vector_cache import Embed

# A match's score is the logistic function of these weighted signs and two similarities.
WEIGHTS = {
    "head": 2.6,  # The kind's noun ends the clause that names the product: "Dome Tent, Green".
    "late_head": 1.4,  # It ends a later clause.
    "modifier": -0.6,  # It only describes another noun: "Tent Pegs".
    "aside": -1.8,  # It only comes after "for" or "with".
    "phrase": 1.2,  # The kind's words stand together.
    "scattered": -1.4,  # Its qualifiers are elsewhere in the title: "Milk Chocolate" for chocolate milk.
    "borrowed": -1.5,  # A qualifier is only in the category.
    "leaf": 1.4,  # The category's last level names the same noun.
    "other_leaf": -1.0,  # It names another noun of the title.
    "off_department": -2.0,
    "industrial": 1.4,  # That department sells a bit of everything, so being in it says little.
}
KIND_WEIGHT, SCENE_WEIGHT, BIAS = 6.5, 6.0, -7.0
CATEGORY_WEIGHT = 0.4  # In a product's vector, against 1 for its title.
SCENE_SIMILARITY_CAP = 0.5  # More than this comes from shared words, not from a better fit.
HOPELESS = -2.0  # No similarity makes up for such wording, so the product isn't embedded.
QUALIFIER_REACH = 3
SHOP_WORD_SHARE = 0.25  # A bicycle shop's "Floor Pump" is a bike pump.
MOST_PER_NAME = 150  # Bounds the work in a large catalogue; the best-worded are kept.
PACKAGING = nouns.stem_set("bag bottle box can case container jar pad pouch roll sheet tin tub tube")


def match(
    scenes: Sequence[Scene], items: pd.DataFrame, shop_words: frozenset[str], embed: Embed
) -> pd.DataFrame:
    """Every product that has a kind's words: key, product_id, kind, score, and the `veto` against it."""
    found = _best_worded(cores.by_rows(partial(_worded, scenes, shop_words), items))
    found = found.assign(score=0.0, passed=found.veto == "")
    hopeful = found[found.passed & (found.logit > HOPELESS)]
    contexts = hopeful.key.map({scene.key: scene.summary for scene in scenes}).astype("str")
    products, ids = pd.factorize(hopeful.product_id)
    rows, texts = pd.factorize(pd.concat([hopeful.name, contexts]))
    vectors, meanings = embed(list(texts)), product_vectors(items.set_index("id").loc[ids], embed)
    kind, scene = np.zeros((2, len(hopeful)))
    for i, (product, name, context) in enumerate(zip(products, *rows.reshape(2, -1), strict=True)):
        kind[i], scene[i] = vectors[[name, context]] @ meanings[product]
    logit = hopeful.logit + BIAS + KIND_WEIGHT * kind + SCENE_WEIGHT * scene.clip(max=SCENE_SIMILARITY_CAP)
    found.loc[hopeful.index, "score"] = (1 / (1 + np.exp(-logit))).round(3)
    best = found.sort_values(["key", "product_id", "passed", "score"]).drop_duplicates(
        ["key", "product_id"], keep="last"
    )
    return best[["key", "product_id", "kind", "score", "veto"]]


def product_vectors(items: pd.DataFrame, embed: Embed) -> Vectors:
    """A blend, so that a category is embedded once and a title's own vector serves quality control too."""
    vectors = embed(list(items.category.map(place)))
    vectors *= np.float32(CATEGORY_WEIGHT) * (items.category != "").to_numpy()[:, None]
    vectors += embed(list(items.product_title))
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors


def usual_words(catalog: pd.DataFrame) -> frozenset[str]:
    """Words so common in this shop's copy that its titles leave them out."""
    sample = catalog.iloc[:: max(1, len(catalog) // 2000)]
    copy = sample.title + " " + sample.description
    counts = Counter(word for text in copy for word in nouns.stem_set(text))
    return frozenset(
        word for word, count in counts.items() if count >= max(20, SHOP_WORD_SHARE * len(sample))
    )


def _worded(scenes: Sequence[Scene], shop_words: frozenset[str], items: pd.DataFrame) -> pd.DataFrame:
    rows = _lexical_matches(scenes, [Product.of(item) for item in items.itertuples()], shop_words)
    columns = ["key", "product_id", "kind", "veto", "name", "logit"]
    return _best_worded(pd.DataFrame(rows, columns=columns, dtype="str").astype({"logit": float}))


def _best_worded(found: pd.DataFrame) -> pd.DataFrame:
    order = np.lexsort((-found.logit, found.veto != ""))
    return found.iloc[order].groupby(["key", "kind", "name"]).head(MOST_PER_NAME).reset_index(drop=True)


def _lexical_matches(
    scenes: Sequence[Scene], products: list[Product], shop_words: frozenset[str]
) -> Iterator[tuple[Any, ...]]:
    having = defaultdict(list)
    for product in products:
        entry = product, product.title_words | product.category_words
        for word in product.title_words:
            having[word].append(entry)
    for scene in scenes:
        key = scene.key
        for kind in scene.kinds:
            for name in kind.names:
                words = nouns.stems(name)
                qualifiers = set(words[:-1]) - shop_words
                for product, said in having[words[-1]]:
                    if qualifiers <= said:
                        veto = vetoes.for_kind(scene, kind, words, product)
                        logit = _wording(scene, words, qualifiers, product)
                        yield key, product.id, kind.names[0], veto, name, logit


def _wording(scene: Scene, words: list[str], qualifiers: set[str], product: Product) -> float:
    noun = words[-1]
    main = next((clause for clause in product.clauses if clause.head >= 0), None)
    places = [
        (c, i) for c in product.clauses if not c.aside for i, word in enumerate(c.stems) if word == noun
    ]
    ends = [(clause, i) for clause, i in places if i >= clause.head]
    head = any(clause is main for clause, _ in ends)
    before = [clause.stems[:i] for clause, i in ends or places]
    phrase = len(words) > 1 and any(stems[1 - len(words) :] == words[:-1] for stems in before)
    near = {word for stems in before for word in stems[-QUALIFIER_REACH:]}
    off_department = vetoes.off_department(scene, product)
    signs = {
        "head": head,
        "late_head": ends and not head and noun not in PACKAGING,
        "modifier": places and not ends,
        "aside": not places,
        "phrase": phrase,
        "scattered": (qualifiers & product.title_words) - near,
        "borrowed": qualifiers - product.title_words,
        "leaf": noun in product.leaf,
        "other_leaf": noun not in product.leaf and (product.leaf & product.title_words) - set(words),
        "off_department": off_department,
        "industrial": off_department and "industrial" in product.departments,
    }
    return sum(WEIGHTS[sign] for sign, present in signs.items() if present)
