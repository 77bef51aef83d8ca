"""Rules that keep a product out of a scene whatever the models say. Each gives its reason, or ""."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Self

from endcap.scenes import departments, nouns
from endcap.scenes.library import Kind, Scene
from endcap.scenes.titles import lead


@dataclass(frozen=True)
class Product:
    """An item, parsed once."""

    id: str
    clauses: list[nouns.Clause]
    title_words: frozenset[str]
    category_words: frozenset[str]
    leaf: frozenset[str]
    departments: frozenset[str]
    versions: frozenset[str]
    age: str
    gender: str

    @classmethod
    def of(cls, item: Any) -> Self:
        words = nouns.stem_set(item.name)
        return cls(
            item.id,
            nouns.clauses(item.name),
            words,
            nouns.stem_set(item.category),
            nouns.leaf_heads(item.category) - nouns.VAGUE,
            departments.of_category(item.category),
            departments.named(departments.VERSION_CUES, words),
            item.age,
            item.gender,
        )


def for_scene(scene: Scene, product: Product, allowed: frozenset[str] = frozenset()) -> str:
    """`allowed` are the words of the kind that the product matched."""
    if word := _first_in(scene.unwanted, (product.title_words | product.leaf) - allowed):
        return f'the scene rules out "{word}"'
    if scene.gender and product.gender not in ("", scene.gender):
        return "for another gender"
    if {scene.age, product.age} in ({"adult", "child"}, {"adult", "baby"}):
        return "for another age"
    if reason := for_something_else(_own_words(scene.title, scene.context) | allowed, product.title_words):
        return reason
    wanted = set(scene.departments)
    if not wanted:
        return ""
    if wanted.isdisjoint(product.departments) and (apart := product.departments & departments.SELF_CONTAINED):
        return f"sold under {min(apart)}"
    if wanted & {"pets", "baby"}:  # Both have toys of their own.
        wanted.add("toys")
    versions = product.versions - wanted - departments.named(departments.VERSION_CUES, allowed)
    return f"a {min(versions).rstrip('s')} version" if versions else ""


def for_kind(scene: Scene, kind: Kind, words: list[str], product: Product) -> str:
    # "Mattresses & Toppers" names the mattress too, so it doesn't make one a topper.
    leaf = frozenset() if words[-1] in product.leaf else product.leaf
    if word := _first_in(kind.unwanted, product.title_words | leaf):
        return f'"{word}" rules out this {kind.names[0]}'
    return for_scene(scene, product, frozenset(words))


def off_department(scene: Scene, product: Product) -> bool:
    return bool(scene.departments and product.departments) and product.departments.isdisjoint(
        scene.departments
    )


@cache
def _own_words(title: str, context: str) -> frozenset[str]:
    return nouns.stem_set(f"{lead(title)} {context}")


def for_something_else(scene_words: frozenset[str], title_words: frozenset[str]) -> str:
    if not (title_words & departments.LIKENESS_CUES) <= scene_words:
        return "a likeness of the thing, or a recording"
    for cues in departments.RIVAL_CUES:
        ours = departments.named(cues, scene_words)
        if ours and (theirs := departments.named(cues, title_words)) and ours.isdisjoint(theirs):
            return f"meant for {min(theirs).replace('_', ' ')}"
    return ""


def _first_in(phrases: list[str], words: frozenset[str]) -> str:
    return next((phrase for phrase in phrases if nouns.stem_set(phrase) <= words), "")
