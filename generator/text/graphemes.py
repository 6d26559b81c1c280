"""Graphemes: what a reader takes for one character, such as a letter with its accents."""

import unicodedata
from functools import lru_cache

_EMOJI_MARKS = {"\ufe0f", "\u20e3"}  # "show as emoji", and the keycap
_TEXT_MARK = "\ufe0e"


def graphemes(text: str) -> list[str]:
    """Splits text by Unicode Standard Annex 29."""
    if all(map(_stands_alone, text)):
        return list(text)
    from uniseg.graphemecluster import grapheme_clusters

    return list(grapheme_clusters(text))


def is_emoji(grapheme: str) -> bool:
    """Whether a phone shows it as a picture, and not as a sign in the text's own font."""
    if not _EMOJI_MARKS.isdisjoint(grapheme):
        return True
    first = grapheme[0]
    is_wide_sign = "\u2300" <= first < "\u2c00" and unicodedata.east_asian_width(first) == "W"
    return (is_wide_sign or "\U0001f1e6" <= first < "\U0001fb00") and _TEXT_MARK not in grapheme


@lru_cache(maxsize=8192)
def _stands_alone(character: str) -> bool:
    """Whether it surely joins no neighbour, so that most text needs none of Unicode's tables."""
    return (
        " " <= character < "\u0300"
        or character == "\n"
        or "\u0370" <= character < "\u0483"  # Greek and Cyrillic
        or "\u2010" <= character < "\u2028"  # dashes and quotes
        or "\u2190" <= character < "\u2c00"  # arrows and signs
        or "\u4e00" <= character < "\ua000"  # ideographs
    )
