"""Where a line may end."""

import re

_IDEOGRAPH = "\u3040-\u30ff\u3400-\u9fff"
_OPPORTUNITY = re.compile(
    rf" +|(?<=\w\w)[-–—/](?=\w\w\w)|[{_IDEOGRAPH}、。，！？](?=[{_IDEOGRAPH}])"
)


def word_ends(text: str) -> list[int]:
    """The index after each word and its spaces. The last is the length of the text."""
    ends = [found.end() for found in _OPPORTUNITY.finditer(text)]
    return ends if ends[-1:] == [len(text)] else [*ends, len(text)]


def syllable_ends(word: str, language: str) -> list[int]:
    return [*(found.end() for found in re.finditer("\xad(?=.)", word)), len(word)]


def grapheme_ends(word: str) -> list[int]:
    return list(range(1, len(word) + 1))
