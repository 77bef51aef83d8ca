"""Which runs of a product's words could be its part number, and what speaks for each."""

import numpy as np

from endcap.attributes.evidence import Candidates, Evidence, Labels, lead
from endcap.attributes.lexicon import Lexicon
from endcap.attributes.tally import Memory, Tally
from endcap.attributes.words import LINE, SPACE, Array, Spans, Words, hashes, mix

LONGEST = 7
SHORTLIST = 10
_CUES = hashes(["mpn", "pn", "partnumber", "partno"])


def learn(evidence: Evidence, given: Labels, lexicon: Lexicon) -> Memory:
    labels = given.keys
    everywhere = _spans(evidence)
    found = np.zeros(len(labels), dtype=bool)
    found[everywhere.row[everywhere.key == labels[everywhere.row]]] = True
    spans = everywhere[labels[everywhere.row] > 0]
    right, present = spans.key == labels[spans.row], found[spans.row]
    memory = {
        name: Tally.of(keys, right, present, at_least=2) for name, keys in _facets(evidence, spans).items()
    }
    words = evidence.words
    memory["usage"] = Tally.of(words.key, at_least=2)
    memory["phrase"] = Tally.of(everywhere.key, at_least=2)
    memory["lexicon"] = Tally.table(lexicon.keys, np.arange(len(lexicon.keys), 0, -1)[:, None])
    return memory


def candidates(evidence: Evidence, memory: Memory) -> Candidates:
    words = evidence.words
    spans = _spans(evidence)
    in_title = words.start[spans.first] < evidence.title_length[spans.row]
    mention = mix(spans.key, spans.row)
    whole = _breaks(words)[spans.first] & _breaks(words)[spans.last + 1]
    repeats = Tally.of(mention, in_title, whole, _cued(words, spans))[mention]
    prior = _prior(words, spans, memory) + in_title + 0.3 * np.log(repeats[0])
    chosen = spans.shortlist(prior, SHORTLIST)
    spans, prior, repeats = spans[chosen], prior[chosen], repeats[:, chosen]
    first, last, before, after = spans.first, spans.last, spans.first - 1, spans.last + 1
    digits, capitals, lowers = (
        spans.total(column) for column in (words.digits, words.capitals, words.lowers)
    )
    length, title_length = digits + capitals + lowers, evidence.title_length[spans.row]
    common = memory["phrase"][spans.key][0]
    columns = [
        *(prior, lead(spans.row, prior), *repeats, repeats[0] - repeats[1], lead(spans.row, repeats[0])),
        *(words.position[first], words.start[first], title_length - words.end[last], title_length),
        *(spans.size, _spaces(words, spans), length, lead(spans.row, length * (_spaces(words, spans) == 0))),
        *(digits, capitals, lowers, digits / length, common, lead(spans.row, -np.log1p(common))),
        *(words.gap[first], words.gap[last], words.gap[after], words.spaced[first], words.spaced[after]),
        lead(spans.row, np.where(prior > 0, 1 / (1 + words.position[first]), 0)),
        np.bincount(spans.row, prior > 0)[spans.row],
    ]
    for at in (first, last, before, after):
        columns += [words.digits[at], words.capitals[at], words.lowers[at]]
        columns += [memory["usage"][words.key[at]][0], memory["lexicon"][words.key[at]][0]]
    for name, keys in _facets(evidence, spans).items():
        seen, hits, present = memory[name][keys]
        rate = (hits + 0.1) / (present + 1)
        columns += [seen, rate, lead(spans.row, rate), (hits + 0.1) / (seen + 1)]
    plain = (repeats[3] > 0) & (repeats[2] > 0) & (digits > 0) & (_spaces(words, spans) == 0)
    return Candidates.of(words, spans, prior, memory["value"][spans.key][1] > 0, plain, columns)


def _spans(evidence: Evidence) -> Spans:
    """In a title, runs with at most two spaces. In a description, unbroken codes with a digit."""
    words = evidence.words
    in_title, breaks = words.start < evidence.title_length[words.row], _breaks(words)
    spans = words.runs(in_title | breaks, LONGEST, np.where(in_title, words.gap < LINE, ~breaks))
    digits, spaces = spans.total(words.digits) > 0, _spaces(words, spans)
    edges = breaks[spans.first].astype(int) + breaks[spans.last + 1]
    likely = np.where(spaces == 0, digits | (edges == 2), (edges == 2) & (spaces <= 1 + digits))
    return spans[np.where(in_title[spans.first], likely, digits & (edges == 2))]


def _breaks(words: Words) -> Array:
    breaks: Array = words.spaced | (words.gap > SPACE) | ~words.real
    return breaks


def _spaces(words: Words, spans: Spans) -> Array:
    spaces: Array = spans.total(words.spaced) - words.spaced[spans.first]
    return spaces


def _cued(words: Words, spans: Spans) -> Array:
    """Whether "MPN", "P/N" or "part number" comes just before."""
    pairs = np.roll(words.key, 1) + np.roll(words.power, 1) * words.key
    cued: Array = (np.isin(words.key, _CUES) | np.isin(pairs, _CUES))[spans.first - 1]
    return cued


def _prior(words: Words, spans: Spans, memory: Memory) -> Array:
    """Long, unbroken, rare codes of letters and digits."""
    digits, capitals, lowers = (
        spans.total(column) for column in (words.digits, words.capitals, words.lowers)
    )
    edges = _breaks(words)[spans.first].astype(int) + _breaks(words)[spans.last + 1]
    code = 2.0 * (digits > 0) + 0.3 * np.minimum(digits + capitals, 10) - 0.15 * np.minimum(lowers, 8)
    rarity = -0.4 * np.log1p(memory["phrase"][spans.key][0])
    prior: Array = code + rarity + 2 * edges - 2.5 * _spaces(words, spans) + 3 * _cued(words, spans) - 7
    prior -= 0.2 * np.log1p(words.position[spans.first])
    return prior


def _facets(evidence: Evidence, spans: Spans) -> dict[str, Array]:
    """Ways in which a run can resemble others, each with its own record of being the part number."""
    words = evidence.words
    first, last, before, after = spans.first, spans.last, spans.first - 1, spans.last + 1
    inner_gap = np.roll(words.gap, -1)
    shape = mix(
        spans.fold(mix, mix(words.shape, inner_gap * ~np.roll(_breaks(words), -1))), _spaces(words, spans)
    )
    outline = mix(spans.fold(mix, words.outline), _spaces(words, spans))
    gaps = mix(words.gap[first], words.gap[after], words.spaced[first], words.spaced[after])
    opening = words.key[first - words.position[first]]  # Mostly the brand.
    place = np.where(
        words.start[first] < evidence.title_length[spans.row], words.position[first].clip(0, 6), 7
    )
    return {
        "value": spans.key,
        "shape": shape,
        "outline": mix(outline, gaps),
        "brand_shape": mix(opening, shape),
        "brand_outline": mix(opening, outline),
        "brand_place": mix(opening, place, spans.size, words.gap[after]),
        "department_place": mix(evidence.department[spans.row], place, outline),
        "prefix": mix(words.prefix[first], outline),
        "suffix": mix(words.suffix[last], words.outline[last], spans.size > 1),
        "first_word": mix(words.key[first], spans.size > 1),
        "last_word": mix(words.key[last], spans.size > 1),
        "previous": mix(words.key[before], words.gap[first], _spaces(words, spans), _breaks(words)[after]),
        "previous_two": mix(words.key[before - words.real[before]], words.key[before], outline),
        "next": mix(words.key[after], words.gap[after], _spaces(words, spans), _breaks(words)[first]),
        "neighbours": mix(words.outline[before], outline, words.outline[after], gaps),
    }
