"""Breaking text into lines."""

import re
from bisect import bisect_right
from itertools import accumulate
from operator import add, sub

from generator.text.fonts import Font

_JOIN = "\u200b"  # ends a piece that the next one follows with no space
_IDEOGRAPH = "\u3040-\u30ff\u3400-\u9fff"
_BREAK_WITHOUT_SPACE = re.compile(
    rf"(?<=\w\w)[-–—/](?=\w\w\w)|[{_IDEOGRAPH}、。，！？](?=[{_IDEOGRAPH}])"
)


class Paragraph:
    """Text measured once, so that it is cheap to wrap at many widths. Widths are in ems."""

    def __init__(self, text: str, font: Font) -> None:
        space = font.face.space
        if text.isascii() and "-" not in text and "/" not in text:
            marked = text
        else:
            marked = _BREAK_WITHOUT_SPACE.sub(rf"\g<0>{_JOIN} ", text)
        self._pieces = marked.split(" ")
        self._has_joins = len(marked) != len(text)
        if self._has_joins:
            widths = font.word_widths([piece.rstrip(_JOIN) for piece in self._pieces])
            gaps = [0.0 if piece.endswith(_JOIN) else space for piece in self._pieces]
        else:
            widths = font.word_widths(self._pieces)
            gaps = [space] * len(widths)
        self._starts = [0.0, *accumulate(map(add, widths, gaps))]
        self._ends = list(map(sub, self._starts[1:], gaps))
        self.widest_word = max(widths)
        self.width = self._ends[-1]

    def breaks(self, width: float) -> list[int]:
        """The index of the piece after each line. A piece wider than the line overflows it."""
        found, first, count = [], 0, len(self._pieces)
        while first < count:
            first = bisect_right(self._ends, self._starts[first] + width, first + 1)
            found.append(first)
        return found

    def lines(self, width: float, even: bool = False) -> list[str]:
        """With `even`, as many lines, but of about the same length."""
        breaks = self.breaks(width)
        if even and len(breaks) > 1:
            narrower = max(self.width / len(breaks), self.widest_word)
            while narrower < width and len(self.breaks(narrower)) > len(breaks):
                narrower *= 1.06
            breaks = self.breaks(min(narrower, width))
        elif self._ends_in_a_runt(breaks, width):
            breaks[-2] -= 1
        spans = zip([0, *breaks], breaks, strict=False)
        lines = [" ".join(self._pieces[first:after]) for first, after in spans]
        if self._has_joins:
            return [line.replace(f"{_JOIN} ", "").rstrip(_JOIN) for line in lines]
        return lines

    def _ends_in_a_runt(self, breaks: list[int], width: float) -> bool:
        """Whether the last line is one short word, which should take another from above."""
        if len(breaks) < 3 or breaks[-1] - breaks[-2] > 1:
            return False
        return (
            self.width - self._starts[breaks[-2] - 1] <= width / 2 and breaks[-2] - breaks[-3] > 2
        )
