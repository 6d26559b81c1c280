"""The order of text that runs both ways, by Unicode Standard Annex 9.

Each character has a level: an even one runs left to right, and an odd one right to left.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefe"
    "\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_ISOLATED = re.compile("[\u2066-\u2068][^\u2069]*")
_RIGHT_TO_LEFT_LANGUAGES = {"ar", "ckb", "dv", "fa", "he", "ps", "sd", "syr", "ug", "ur", "yi"}


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and _RIGHT_TO_LEFT.search(text) is not None


def is_right_to_left_language(language: str) -> bool:
    return re.split("[-_]", language)[0].lower() in _RIGHT_TO_LEFT_LANGUAGES


def starts_right_to_left(text: str) -> bool:
    """Whether the first letter, leaving out any isolated text, is of a right-to-left script."""
    kinds = map(unicodedata.bidirectional, _ISOLATED.sub("", text))
    return next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"


@lru_cache(maxsize=1024)
def levels(text: str, right_to_left: bool) -> tuple[int, ...]:
    """Each character's level, in a paragraph of this direction that has no newline."""
    # fpdf2 has the one complete bidi algorithm that is well kept and pure Python.
    from fpdf.bidi import BidiParagraph
    from fpdf.enums import TextDirection

    paragraph = BidiParagraph(text, TextDirection.RTL if right_to_left else TextDirection.LTR)
    resolved = paragraph.get_characters_with_embedding_level()
    known = {character.character_index: character.embedding_level for character in resolved}
    # The algorithm passes over joiners and controls. They stay with the character before them.
    level = int(right_to_left)
    return tuple(level := known.get(index, level) for index in range(len(text)))


def visual_order(run_levels: Sequence[int]) -> list[int]:
    """The indexes of one line's runs, from left to right."""
    order = list(range(len(run_levels)))
    for level in range(max(run_levels, default=0), 0, -1):
        groups = groupby(order, key=[run >= level for run in run_levels].__getitem__)
        order = [index for turned, group in groups for index in list(group)[:: -1 if turned else 1]]
    return order
