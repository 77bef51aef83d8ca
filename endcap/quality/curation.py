"""From scored candidates to channels of the right size and variety."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from heapq import nlargest
from statistics import fmean
from typing import Any, NamedTuple

import pandas as pd

from endcap import text
from endcap.quality.eligibility import exclusions
from endcap.quality.settings import CurationSettings
from endcap.scenes import nouns

REPEAT_PENALTY = 0.01  # For each better product of the same kind: variety first, but not at any price.
FIND_BONUS = 0.1  # For a good product that the scene's list of kinds missed, and so widens its range.
VARIANT_OVERLAP = 0.6
MOST_STAPLES = 3
SPARE_SORTS = 2
MEMBER_COLUMNS = ["key", "product_id", "kind", "score", "source", "reason"]
CHANNEL_COLUMNS = ["key", "title", "source", "season", "score", "primary_product_id"]


class Curated(NamedTuple):
    channels: pd.DataFrame
    members: pd.DataFrame
    removals: pd.DataFrame  # title, product_id ("" for a whole channel), reason


@dataclass
class _Shelf:
    """The channels made so far, which later ones must differ from."""

    settings: CurationSettings
    uncapped_brands: set[str]
    sizes: dict[str, int] = field(default_factory=dict)
    channels_of: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    def add(self, title: str, members: list[Any]) -> None:
        self.sizes[title] = len(members)
        for member in members:
            self.channels_of[member.product_id].append(title)

    def pick(self, candidates: list[Any], good: float) -> tuple[list[Any], dict[str, str]]:
        """The largest selection that obeys every rule, and why the others were passed over.

        The brand and overlap limits are shares of the final size, so each size is tried in turn.
        """
        rules = self.settings
        for size in range(rules.max_products, rules.min_products - 1, -1):
            chosen, passed_over = self._fill(candidates, size, good)
            if len(chosen) == size:
                break
        return chosen, passed_over

    def _fill(self, candidates: list[Any], size: int, good: float) -> tuple[list[Any], dict[str, str]]:
        rules, chosen, passed_over = self.settings, list[Any](), {}
        kinds, brands, shared = Counter[str](), Counter[str](), Counter[str]()
        for product in candidates:
            neighbours = self.channels_of[product.product_id]
            full = (t for t in neighbours if shared[t] + 1 > rules.max_overlap * min(size, self.sizes[t]))
            missing_kinds = rules.min_kinds - len(kinds)
            if product.score < good and missing_kinds <= 0 and not self._is_needed(product, chosen, size):
                reason = "the channel has enough better products"
            elif product.source == "staple" and (product.kind in kinds or _staples(chosen) == MOST_STAPLES):
                reason = "the channel has enough staples"
            elif len(chosen) == size or (product.kind in kinds and size - len(chosen) <= missing_kinds):
                reason = "the channel is full"
            elif kinds[product.kind] == rules.max_per_kind:
                reason = f"already {rules.max_per_kind} of its kind"
            elif any(_are_variants(product, other) for other in chosen):
                reason = "a variant of another product in the channel"
            elif product.brand not in self.uncapped_brands and brands[product.brand] >= self._brand_limit(
                size
            ):
                reason = "its brand has its full share"
            elif other := next(full, None):
                reason = f'too much in common with "{other}"'
            else:
                chosen.append(product)
                kinds[product.kind] += 1
                brands[product.brand] += 1
                shared.update(neighbours)
                continue
            passed_over[product.product_id] = reason
        return chosen, passed_over

    def _is_needed(self, product: Any, chosen: list[Any], size: int) -> bool:
        """Any product may complete a channel, and a fair one make it ample or more varied."""
        rules = self.settings
        if len(chosen) < rules.min_products:
            return True
        if product.score < rules.fair_score or product.source == "staple":
            return False
        sorts = _sorts(chosen)
        adds_variety = product.sort not in sorts and len(sorts) < rules.min_kinds + SPARE_SORTS
        return adds_variety or len(chosen) < rules.ample_products <= size

    def _brand_limit(self, size: int) -> int:
        return max(1, math.floor(self.settings.max_brand_share * size + 1e-9))


def curate(
    topics: pd.DataFrame, candidates: pd.DataFrame, catalog: pd.DataFrame, rules: CurationSettings
) -> Curated:
    """`topics` has key, title, source, season and approved; `catalog` needs each product's `name` too."""
    products = catalog[catalog.id.isin(candidates.product_id)]
    products = products.assign(
        excluded=exclusions(products, rules.exclude),
        brand=products.brand.map(text.key),
        words=products.name.map(_words),
    )
    rows = candidates.merge(
        products[["id", "brand", "words", "excluded"]], left_on="product_id", right_on="id"
    )
    removals = list(
        rows.loc[rows.excluded != "", ["title", "product_id", "excluded"]].itertuples(index=False, name=None)
    )
    rows = rows[rows.excluded == ""].sort_values(["score", "product_id"], ascending=[False, True])
    is_find = (rows.source == "generated") & (rows.score >= rules.good_score)
    rows["sort"] = rows.kind.map(_sort)
    rows["priority"] = (
        rows.score
        + (rows.source == "reviewed")
        + FIND_BONUS * is_find
        - REPEAT_PENALTY * rows.groupby(["key", "kind"]).cumcount()
    )
    offered = {
        key: list(group.itertuples())
        for key, group in rows.sort_values("priority", ascending=False, kind="stable").groupby("key")
    }

    shelf = _Shelf(rules, _uncapped_brands(catalog.brand.map(text.key), rules.max_brand_share))
    made = []
    for topic in _in_order_of_claim(topics, rows).itertuples():
        allowance = rules.discovered_allowance * (topic.source == "discovered")
        chosen, passed_over = shelf.pick(offered.get(topic.key, []), rules.good_score - allowance / 2)
        kinds = sorted({product.kind for product in chosen})
        if len(chosen) < rules.min_products or len(kinds) < rules.min_kinds:
            removals.append((topic.title, "", too_thin(len(chosen), kinds, rules)))
            continue
        if _core_score(chosen, rules) < rules.min_mean_score - allowance and not _is_wanted(topic):
            removals.append((topic.title, "", "too many of its products are doubtful"))
            continue
        shelf.add(topic.title, chosen)
        made.append((topic, chosen, passed_over, len(_sorts(chosen)) > rules.min_kinds))

    has_plenty = sum(has_spare_sort for *_, has_spare_sort in made) >= rules.plenty_of_channels
    channels, members = [], []
    for topic, chosen, passed_over, has_spare_sort in made:
        if has_plenty and topic.source == "starter" and not topic.approved:
            if not has_spare_sort:
                removals.append((topic.title, "", "it has no kind to spare, and plenty of channels have"))
                continue
            if _core_score(chosen, rules) < rules.plenty_mean_score:
                removals.append((topic.title, "", "plenty of channels have surer products"))
                continue
        removals += [(topic.title, product, reason) for product, reason in passed_over.items()]
        members += [[getattr(product, column) for column in MEMBER_COLUMNS] for product in chosen]
        channels.append(
            (topic.key, topic.title, topic.source, topic.season, _quality(chosen), _primary(chosen))
        )
    return Curated(
        _frame(channels, CHANNEL_COLUMNS).sort_values(["score", "title"], ascending=[False, True]),
        _frame(members, MEMBER_COLUMNS),
        pd.DataFrame(removals, columns=["title", "product_id", "reason"], dtype="str"),
    )


def too_thin(products: int, kinds: list[str], rules: CurationSettings) -> str:
    found = f"{products} usable products" + (f" ({', '.join(kinds)})" if kinds else "")
    return f"the range is too thin: {found}; a channel needs {rules.min_products}, of {rules.min_kinds} kinds"


def _is_wanted(topic: Any) -> bool:
    return bool(topic.approved or topic.source == "shop")


def _in_order_of_claim(topics: pd.DataFrame, rows: pd.DataFrame) -> pd.DataFrame:
    """Approved and own channels choose first; then the narrowest, which have the least to choose from."""
    choice = topics.key.map(rows.groupby("key").size()).fillna(0)
    order = topics.assign(own=topics.source == "shop", known=topics.source != "discovered", choice=choice)
    return order.sort_values(
        ["approved", "own", "known", "choice", "key"], ascending=[False] * 3 + [True] * 2
    )


def _uncapped_brands(brands: pd.Series, max_share: float) -> set[str]:
    shares = brands[brands != ""].value_counts() / len(brands)
    too_few = len(shares) * max_share < 1
    return {"", *shares.index[too_few | (shares > max_share)]}


def _words(name: str) -> frozenset[str]:
    words = nouns.stem_set(name)
    return frozenset(word for word in words if not nouns.is_trailer(word)) or words


def _are_variants(one: Any, other: Any) -> bool:
    if one.brand and other.brand and one.brand != other.brand:
        return False
    overlap = len(one.words & other.words) / max(1, len(one.words | other.words))
    return overlap >= (VARIANT_OVERLAP if one.kind == other.kind else 1)


def _sort(kind: str) -> str:
    """Its noun: to a shopper, a bird feeder and an oriole feeder are of one sort."""
    return next((word for word in reversed(nouns.stems(kind)) if word not in nouns.VAGUE), kind)


def _sorts(members: list[Any]) -> set[str]:
    return {member.sort for member in members}


def _staples(members: list[Any]) -> int:
    return sum(member.source == "staple" for member in members)


def _primary(members: list[Any]) -> str:
    return str(max(members, key=lambda member: (member.source != "staple", member.score)).product_id)


def _core_score(members: list[Any], rules: CurationSettings) -> float:
    """Of the best that make a channel, so that filling one up doesn't count against it."""
    return fmean(nlargest(rules.min_products, (member.score for member in members)))


def _quality(members: list[Any]) -> float:
    """The mean product score, a little less for few kinds."""
    mean = fmean(member.score for member in members)
    return round(mean * (1 - 0.2 / len({member.kind for member in members})), 3)


def _frame(rows: list[Any], columns: list[str]) -> pd.DataFrame:
    return pd.DataFrame(rows, columns=columns).astype(dict.fromkeys(columns, "str") | {"score": float})
