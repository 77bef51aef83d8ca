"""Which department a product is sold in, and whom it is for, from the words that shops use."""

from functools import cache
from typing import Literal

from endcap.scenes.nouns import stem_set

Department = Literal[
    "automotive", "baby", "beauty", "books", "clothing", "crafts", "electronics", "gaming", "garden",
    "grocery", "health", "home", "household", "industrial", "jewelry", "kitchen", "luggage", "music",
    "office", "outdoors", "party", "pets", "sports", "tools", "toys",
]  # fmt: skip


def _cues(**words: str) -> dict[str, frozenset[str]]:
    return {name: stem_set(listed) for name, listed in words.items()}


CATEGORY_CUES = _cues(
    automotive="automotive auto vehicle motor motorcycle",
    baby="baby nursery",
    beauty="beauty cosmetics makeup skincare personal",
    books="books movies dvds cds vinyl kindle magazines",
    clothing="clothing apparel fashion shoes footwear",
    crafts="crafts arts sewing",
    electronics="electronics computers phones camera pc",
    gaming="gaming",
    garden="garden patio lawn gardening",
    grocery="grocery food pantry beverages drinks",
    health="health pharmacy medical",
    home="home furniture bedding decor",
    household="household cleaning janitorial",
    industrial="industrial scientific",
    jewelry="jewelry jewellery",
    kitchen="kitchen dining cookware appliances",
    luggage="luggage",
    music="musical instruments",
    office="office stationery",
    outdoors="outdoors camping",
    party="party",
    pets="pet dog cat",
    sports="sports sporting fitness cycling",
    tools="tools hardware diy improvement",
    toys="toys",
)
# Shops file these inside other departments: "Toys > Party Supplies".
NESTED = frozenset({"crafts", "gaming", "household", "luggage", "party"})
# Their lantern, brush or bowl is not anybody else's.
SELF_CONTAINED = frozenset({"automotive", "baby", "beauty", "books", "grocery", "music", "pets", "toys"})

SPORTS = "baseball basketball bowling football golf hockey lacrosse soccer tennis volleyball"
INSTRUMENTS = (
    "banjo cello clarinet flute guitar harmonica mandolin piano saxophone trombone trumpet ukulele violin"
)

# Title words that make a product another department's version of the thing.
VERSION_CUES = _cues(
    toys="toy doll dollhouse pretend playset miniature plush figure",
    pets="pet dog puppy cat kitten aquarium",
    baby="baby infant newborn",
)
# A product that names one of a group is not for a scene that names only another: a cat's bowl, marine wax.
RIVAL_CUES = [
    _cues(
        dogs="dog puppy canine",
        cats="cat kitten kitty feline",
        fish="fish aquarium",
        birds="bird parrot parakeet",
        horses="horse equine",
        reptiles="reptile terrarium",
        small_pets="hamster rabbit ferret gerbil",
    ),
    _cues(
        cars="car auto automotive truck",
        boats="marine boat boating sailing",
        bicycles="bike bicycle cycling",
        motorcycles="motorcycle",
    ),
    _cues(**{sport: sport for sport in SPORTS.split()}),
    _cues(**{instrument: instrument for instrument in INSTRUMENTS.split()}),
]
# Title words that make a product a likeness of the thing, or a film or recording of it.
LIKENESS_CUES = stem_set(
    "ornament keychain keyring figurine poster replica costume vhs dvd concerto concerti sonata symphony"
)
AGE_CUES = _cues(baby="baby infant newborn", child="kid child children toddler youth boy girl", adult="adult")
GENDER_CUES = _cues(female="women woman lady girl female", male="men man boy male")
SEASON_CUES = _cues(spring="easter", summer="summer", autumn="autumn halloween", winter="winter christmas")


@cache
def of_category(category: str) -> frozenset[str]:
    """Empty if the category names no department."""
    levels = [named(CATEGORY_CUES, stem_set(level)) for level in category.split(">")[:2]]
    first = next((level for level in levels if level), frozenset[str]())
    return first | (levels[-1] & NESTED)


def named(cues: dict[str, frozenset[str]], stems: frozenset[str]) -> frozenset[str]:
    return frozenset(name for name, words in cues.items() if not words.isdisjoint(stems))


def only(cues: dict[str, frozenset[str]], stems: frozenset[str]) -> str:
    """The one value that the words point to, or "" for none or several."""
    found = named(cues, stems)
    return next(iter(found)) if len(found) == 1 else ""
