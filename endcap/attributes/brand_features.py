"""Which runs of a title's words could be its brand, and what speaks for each."""

import numpy as np
import pandas as pd

from endcap.attributes.evidence import Candidates, Evidence, Labels, lead
from endcap.attributes.lexicon import Lexicon
from endcap.attributes.tally import Memory, Tally
from endcap.attributes.words import SPACE, Array, Spans, Words, hashes, mix

LONGEST = 6  # Words in a brand that opens the title or is known.
LONGEST_INSIDE = 3
SHORTLIST = 12
_BY = hashes(["by", "from"])


def learn(evidence: Evidence, given: Labels, lexicon: Lexicon) -> Memory:
    words, labels = evidence.words, given.keys
    spans = _spans(words)
    right = spans.key == labels[spans.row]
    answers = spans[right]
    # Words are counted once for each brand, or a few big brands would speak for all.
    _, brand, titles = np.unique(answers.key, return_inverse=True, return_counts=True)
    weight = np.zeros(len(labels))
    weight[answers.row] = 1 / titles[brand]
    opens, closes = (np.bincount(at, minlength=len(words.key)) for at in (answers.first, answers.last))
    inside = np.cumsum(opens - np.roll(closes, 1)) > 0
    continues, follows, precedes = inside & (opens == 0), np.roll(closes, 1), np.roll(opens, -1)
    taught = weight[words.row] > 0
    roles = [role[taught] for role in (inside, opens, closes, continues, follows, precedes)]
    by_brand = weight[words.row][taught]
    weighted = [by_brand, *(by_brand * role for role in roles)]
    after = np.roll(inside, 1)[taught]
    labelled, opening = labels[spans.row] > 0, words.position[spans.first] == 0
    known = labelled & (Tally.of(labels)[spans.key][0] > 0)
    mentions, hits = spans[known], right[known]
    memory = {
        "label": Tally.of(labels[labels > 0]),
        "word": Tally.of(words.key[taught], *roles),
        "word_by_brand": Tally.of(words.key[taught], *weighted),
        "usage": Tally.of(words.key, words.position == 0, words.position == 1, words.capitals == 0),
        "link": Tally.of(_links(words)[taught][after], continues[taught][after]),
        "phrase": Tally.of(
            spans.key, right, labelled, opening, opening & labelled, opening & right, at_least=2
        ),
        "pair": Tally.of(_links(words), at_least=2),
        "successors": _successors(words, spans[opening]),
        "department": Tally.of(
            evidence.department[words.row][taught], (opens * (words.position == 0))[taught], opens[taught]
        ),
    }
    for name in ("prefix", "suffix", "shape"):
        memory[name] = Tally.of(getattr(words, name)[taught], *weighted[:2], weighted[4], weighted[5])
    for name, keys in _mentions(evidence, mentions).items():
        memory[name] = Tally.of(keys, hits)
    memory["meaning"] = lexicon.generalise(memory["word_by_brand"])
    return memory | _names(given)


def _names(labels: Labels) -> Memory:
    """What brand names are made of, counting also those that no title holds."""
    distinct = labels.words.take(~pd.Index(labels.keys).duplicated())
    opens, closes = distinct.position == 0, ~np.roll(distinct.real, -1)
    runs = labels.words.runs(labels.words.real, LONGEST, labels.words.real)
    parts = runs[runs.key != labels.keys[runs.row]]
    return {
        "name_word": Tally.of(distinct.key, opens, closes),
        "name_part": Tally.of(parts.key, labels.words.position[parts.first] == 0),
    }


def candidates(evidence: Evidence, memory: Memory) -> Candidates:
    words = evidence.words
    by_brand = _shares(memory["word_by_brand"], words.key)
    spans = _spans(words)
    labels = memory["label"][spans.key][0]
    prior = _prior(words, spans, labels, by_brand)
    chosen = spans.shortlist(prior, SHORTLIST)
    spans, labels, prior = spans[chosen], labels[chosen], prior[chosen]
    first, last, before, after = spans.first, spans.last, spans.first - 1, spans.last + 1
    position, length = words.position[first], np.bincount(words.row)[spans.row]

    seen, hits, labelled, opening, opening_labelled, opening_hits = memory["phrase"][spans.key]
    hit_rate = (hits + 0.05) / (labelled + 1)
    longer = memory["phrase"][spans.key + spans.fold(np.multiply, words.power) * words.key[after]]
    known_rate = np.where(labels > 0, hit_rate, 0)
    columns = [
        *(prior, lead(spans.row, prior), position, spans.size, length, length - words.position[last]),
        *(words.end[last] - words.start[first], spans.total(words.spaced), spans.total(words.digits)),
        *(labels, seen, hits, labelled - hits, hit_rate, hits / (labels + 0.5), (opening + 0.1) / (seen + 1)),
        *(
            (opening_hits + 0.3) / (opening_labelled + 1),
            (hits - opening_hits + 0.1) / (labelled - opening_labelled + 1),
        ),
        *(
            lead(spans.row, known_rate),
            lead(spans.row, hits),
            lead(spans.row, np.where(labels > 0, 1 / (position + 1), 0)),
        ),
        *(longer[0], (longer[0] + 0.1) / (seen + 1), longer[1], *memory["successors"][spans.key]),
        *(words.gap[first], words.gap[after], words.spaced[first], words.spaced[after], words.gap[last]),
        spans.total(words.gap > SPACE) - (words.gap[first] > SPACE),
        np.bincount(words.row, words.lowers)[spans.row] / evidence.title_length[spans.row],
        np.bincount(words.row, words.capitals == 0)[spans.row] / length,
        *_rivals(words, spans, known_rate),
    ]
    _, at_start, anywhere = memory["department"][evidence.department[spans.row]]
    columns += [anywhere, (at_start + 8) / (anywhere + 10)]
    for name, keys in _mentions(evidence, spans).items():
        columns += memory[name].rates(keys, 0.4)
    for at in (last, after):
        columns += memory["link"].rates(_links(words)[at], 0.3)

    pair, alone = memory["pair"][_links(words)][0], memory["usage"][words.key][0]
    cohesion = [pair, (pair + 0.1) / (alone + 2), (pair + 0.1) / (np.roll(alone, 1) + 2)]
    for at in (first, last, after, after + words.real[after]):
        columns += [column[at] for column in cohesion]
    again = Tally.of(mix(words.key, words.row))[mix(words.key, words.row)][0]
    columns += [again[first], again[last], again[after]]
    plain_word = [words.capitals, words.lowers, words.digits]
    word, usage = memory["word"].rates(words.key), memory["usage"].rates(words.key)
    meaning = memory["meaning"][words.key]
    forms = [_shares(memory[name], getattr(words, name))[1:] for name in ("prefix", "suffix", "shape")]
    for place, described in {
        "first": [*plain_word, *word[:4], *usage, *by_brand[:5], *meaning, *(form[0] for form in forms)],
        "last": [
            *plain_word,
            word[1],
            word[3],
            *usage,
            *by_brand[:6],
            *meaning,
            *(form[1] for form in forms),
        ],
        "after": [*plain_word, word[1], word[5], *usage, *by_brand[:6], *meaning, *forms[1], *forms[2]],
        "before": [words.digits, words.capitals, by_brand[0], by_brand[1], by_brand[6], usage[1], meaning[0]],
    }.items():
        index = {"first": first, "last": last, "after": after, "before": before}[place]
        columns += [column[index] for column in described]
    beyond = np.minimum(after + words.real[after], len(words.key) - 1)
    columns += [
        by_brand[1][beyond],
        by_brand[3][beyond],
        by_brand[5][beyond],
        words.gap[beyond],
        words.digits[beyond],
    ]
    columns += [
        by_brand[1][first - position],
        usage[0][first - position],
        spans.fold(np.minimum, by_brand[1]),
    ]
    columns += [spans.fold(np.minimum, usage[0]), lead(spans.row, by_brand[2][first])]

    in_names, opening_names, closing_names = memory["name_word"][words.key]
    in_names_rate = (in_names + 0.1) / (alone + 2)
    for at in (first, last, after):
        columns += [opening_names[at], closing_names[at], in_names[at] - opening_names[at], in_names_rate[at]]
    part, opening_part = memory["name_part"][spans.key]
    columns += [opening_part, part - opening_part, (labels + part + 0.1) / (seen + 1)]

    plain = (position == 0) & (hits > 0) & (hits == labelled) & (words.gap[after] >= SPACE)
    return Candidates.of(words, spans, prior, labels > 0, plain, columns)


def _spans(words: Words) -> Spans:
    return words.runs(words.position < 40, LONGEST, words.real)


def _prior(words: Words, spans: Spans, labels: Array, by_brand: list[Array]) -> Array:
    """Known brands, the title's first words, and words that are seldom anything else."""
    position, size, known = words.position[spans.first], spans.size, labels > 0
    unlikely = np.log(by_brand[1]) - 2 * (words.digits > 0)
    place = (
        np.where(position == 0, 3.5, -0.5 * np.log1p(position)) + 3 * np.isin(words.key, _BY)[spans.first - 1]
    )
    broken = spans.total(words.gap > SPACE) - (words.gap[spans.first] > SPACE)
    form = (
        0.5 * unlikely[spans.first]
        + 0.3 * (spans.total(unlikely) - unlikely[spans.first])
        - 0.4 * (size - 1)
        - 2 * broken
    )
    prior: Array = place + np.where(
        known, 3 + 0.3 * size + 0.2 * np.log1p(labels) + 0.3 * unlikely[spans.first], form
    )
    return prior


def _shares(tally: Tally, keys: Array) -> list[Array]:
    """From a weighted tally: a key's weight, then each role's share of it."""
    _, weight, *roles = tally[keys]
    return [weight, *((role + 0.1) / (weight + 0.4) for role in roles)]


def _links(words: Words) -> Array:
    return mix(np.roll(words.key, 1), words.key)


def _successors(words: Words, spans: Spans) -> Tally:
    """How many different words follow a title's opening: many do where a brand ends."""
    _, distinct = np.unique(mix(spans.key, words.key[spans.last + 1]), return_index=True)
    return Tally.of(spans.key[distinct], at_least=2)


def _mentions(evidence: Evidence, spans: Spans) -> dict[str, Array]:
    """Circumstances that tell a product's own brand from one that it merely names ("case for Apple")."""
    words = evidence.words
    before, after = words.key[spans.first - 1], words.key[spans.last + 1]
    return {
        "in_department": mix(spans.key, evidence.department[spans.row]),
        "with_next": mix(spans.key, after),
        "with_previous": mix(before, spans.key),
        "with_opening": mix(words.key[spans.first - words.position[spans.first]], spans.key),
        "previous": before,
        "next": after,
    }


def _rivals(words: Words, spans: Spans, known_rate: Array) -> list[Array]:
    """The best known brand that lies before, after, within and around each candidate."""
    rivals = np.zeros((4, len(spans.key)), dtype=np.float32)
    for shift in (*range(1 - SHORTLIST, 0), *range(1, SHORTLIST)):
        row, first, last, rate = (
            np.roll(column, shift) for column in (spans.row, spans.first, spans.last, known_rate)
        )
        within, around = (
            (first >= spans.first) & (last <= spans.last),
            (first <= spans.first) & (last >= spans.last),
        )
        places = np.array([last < spans.first, first > spans.last, within & ~around, around & ~within])
        rivals = np.maximum(rivals, places * (rate * (row == spans.row)))
    return list(rivals)
