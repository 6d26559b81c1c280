"""The paragraph setter: spans in, lines of glyph runs out. All widths are in ems."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import accumulate, pairwise
from typing import NamedTuple

from generator.diagnostics import Problems
from generator.text.breaks import grapheme_ends, syllable_ends, word_ends
from generator.text.coverage import report_missing
from generator.text.styled import Line, Run, Span, StyledText

__all__ = ["Breaking", "Line", "Paragraph", "Run", "Span"]

_TOLERANCE = 1e-6  # so that text fits the width it was measured at, whatever the rounding


class Breaking(IntEnum):
    """Where lines may end. Each allows more, but only in a word too wide for a line of its own."""

    WORDS = 0
    HYPHENS = 1
    ANYWHERE = 2


class Paragraph:
    """Text measured once, so that it is cheap to wrap at many widths. A newline ends a line."""

    def __init__(self, spans: Sequence[Span], language: str = "en") -> None:
        self._spans = spans
        self._language = language
        self._styled = StyledText(spans)
        self.right_to_left = False
        self._passages, start = [], 0
        for passage in self._styled.text.split("\n"):
            ends = [start + end for end in word_ends(passage)]
            self._passages.append(_Passage([self._piece(*p) for p in pairwise([start, *ends])]))
            start += len(passage) + 1
        self.width: float = max(passage.width for passage in self._passages)

    def widest_piece(self, breaking: Breaking) -> float:
        """The narrowest width that no line overflows."""
        return max(passage.widest for passage in self._split(0, breaking))

    def line_count(self, width: float, breaking: Breaking) -> int:
        return sum(len(passage.breaks(width)) for passage in self._split(width, breaking))

    def lines(self, width: float, breaking: Breaking, even: bool = False) -> list[Line]:
        """With `even`, there are as many lines, but of about the same length."""
        lines = []
        for passage in self._split(width, breaking):
            for first, after in pairwise([0, *passage.pleasing_breaks(width, even)]):
                last = passage.pieces[after - 1]
                lines.append(self._styled.line(passage.pieces[first].start, last.end, last.hyphen))
        return lines

    def report(self, problems: Problems) -> None:
        """Reports the characters that no font has, at the place where each span was typed."""
        for span in self._spans:
            if not span.icon:
                report_missing(span.text, span.font, problems)

    def _split(self, width: float, breaking: Breaking) -> list["_Passage"]:
        return [
            _Passage([p for word in passage.pieces for p in self._parts(word, width, breaking)])
            if breaking and passage.widest > width + _TOLERANCE
            else passage
            for passage in self._passages
        ]

    def _parts(self, word: "_Piece", width: float, breaking: Breaking) -> Iterator["_Piece"]:
        if word.width <= width + _TOLERANCE or word.start == word.end:
            yield word
            return
        text = self._styled.text
        ends = syllable_ends(text[word.start : word.end], self._language)
        for part in self._cut(word, ends, hyphen=True):
            if breaking is Breaking.ANYWHERE and part.width > width + _TOLERANCE:
                yield from self._cut(part, grapheme_ends(text[part.start : part.end]), hyphen=False)
            else:
                yield part

    def _cut(self, piece: "_Piece", ends: list[int], hyphen: bool) -> list["_Piece"]:
        starts = [piece.start + end for end in (0, *ends[:-1])]
        parts = [self._piece(start, end, hyphen) for start, end in pairwise(starts)]
        last = self._piece(starts[-1], piece.end, piece.hyphen)
        return [*parts, last._replace(advance=piece.advance - sum(p.advance for p in parts))]

    def _piece(self, start: int, after: int, hyphen: bool = False) -> "_Piece":
        end = start + len(self._styled.text[start:after].rstrip(" "))
        width = self._styled.line(start, end, hyphen).width
        return _Piece(start, end, width, self._styled.width(start, after), hyphen)


class _Piece(NamedTuple):
    """Text that stays on one line."""

    start: int
    end: int  # before any spaces
    width: float  # at the end of a line
    advance: float  # within a line
    hyphen: bool


class _Passage:
    """The pieces between two forced breaks."""

    def __init__(self, pieces: list[_Piece]) -> None:
        self.pieces = pieces
        self._starts = [0.0, *accumulate(piece.advance for piece in pieces[:-1])]
        self._ends = [x + piece.width for x, piece in zip(self._starts, pieces, strict=True)]
        self.widest = max(piece.width for piece in pieces)
        self.width = self._ends[-1]

    def breaks(self, width: float) -> list[int]:
        """The index of the piece after each line. A piece wider than the line overflows it."""
        found, first, count = [], 0, len(self._ends)
        while first < count:
            first = bisect_right(self._ends, self._starts[first] + width + _TOLERANCE, first + 1)
            found.append(first)
        return found

    def pleasing_breaks(self, width: float, even: bool) -> list[int]:
        breaks = self.breaks(width)
        if even and len(breaks) > 1:
            narrower = max(self.width / len(breaks), self.widest)
            while narrower < width and len(self.breaks(narrower)) > len(breaks):
                narrower *= 1.06
            return self.breaks(min(narrower, width))
        if self._ends_in_a_runt(breaks, width):
            breaks[-2] -= 1
        return breaks

    def _ends_in_a_runt(self, breaks: list[int], width: float) -> bool:
        """Whether the last line is one short word, which should take another from above."""
        if len(breaks) < 3 or breaks[-1] - breaks[-2] > 1:
            return False
        return (
            self.width - self._starts[breaks[-2] - 1] <= width / 2 and breaks[-2] - breaks[-3] > 2
        )
