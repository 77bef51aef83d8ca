"""ESTC's topic coherence model: real titles against repeated and cut-off ones."""

import random
from collections.abc import Iterable

from endcap import text
from endcap.nn.classifier import Example
from endcap.scenes.titles import lead

HELD_OUT_SHARE = 0.1
ROUNDS = 3


def examples(titles: Iterable[str], rewritten: Iterable[str] = ()) -> tuple[list[Example], list[Example]]:
    """Training and held-out examples. `rewritten` are titles that a reviewer had to replace."""
    good = sorted({form.lower() for title in titles for form in (title, lead(title))})
    known = {text.key(title) for title in good}
    training, held_out = [Example(title.lower()) for title in rewritten] * ROUNDS, list[Example]()
    for title in good:
        chance = random.Random(title)
        side = held_out if text.fraction(lead(title)) < HELD_OUT_SHARE else training
        for _ in range(ROUNDS):
            broken = chance.choice([repeated, cut_off])(title, chance)
            if not broken or text.key(broken) in known:
                broken = repeated(title, chance)
            side += [Example(title, label=True), Example(broken)]
    return training, held_out


def repeated(title: str, chance: random.Random) -> str:
    """One or two words said once or twice more."""
    spans = [word.span() for word in text.WORD.finditer(title)] or [(0, len(title))]
    first = chance.randrange(len(spans))
    start, end = spans[first][0], spans[min(first + chance.randrange(2), len(spans) - 1)][1]
    return title[:end] + f" {title[start:end]}" * chance.randint(1, 2) + title[end:]


def cut_off(title: str, chance: random.Random) -> str:
    """Without its last one or two words. One word alone, such as "archery", may be whole."""
    starts = [word.start() for word in text.WORD.finditer(title)][2:]
    return title[: chance.choice(starts[-2:])].strip() if starts else ""
