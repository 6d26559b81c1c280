"""What is wrong with the user's input, where it is, and how to mend it."""

from generator.diagnostics.mentions import Mention, flag, key, option
from generator.diagnostics.places import (
    LONGEST_EXCERPT,
    NOWHERE,
    Located,
    Place,
    Source,
    located,
    place_of,
    shorten,
)
from generator.diagnostics.problems import (
    MOST_SHOWN,
    DeckError,
    Diagnostic,
    OptionError,
    Problems,
    abridged,
    failure,
)
from generator.diagnostics.wording import counted, did_you_mean

__all__ = [
    "LONGEST_EXCERPT",
    "MOST_SHOWN",
    "NOWHERE",
    "DeckError",
    "Diagnostic",
    "Located",
    "Mention",
    "OptionError",
    "Place",
    "Problems",
    "Source",
    "abridged",
    "counted",
    "did_you_mean",
    "failure",
    "flag",
    "key",
    "located",
    "option",
    "place_of",
    "shorten",
]
