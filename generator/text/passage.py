"""Choosing where lines end, among measured pieces of text."""

from bisect import bisect_right
from collections.abc import Sequence, Set
from itertools import accumulate
from operator import add

TOLERANCE = 1e-6  # so that text fits the width it was measured at, whatever the rounding


class Passage:
    """The text between two forced breaks, as pieces that each stay on one line.

    A piece has its `advance` within a line, and its `width` at the end of one. There it loses its
    spaces, and gains a hyphen if its index is in `hyphenated`.
    """

    def __init__(
        self,
        start: int,
        pieces: list[str],
        advances: Sequence[float],
        widths: Sequence[float],
        hyphenated: Set[int] = frozenset(),
    ) -> None:
        self.start, self.pieces, self.widths, self.hyphenated = start, pieces, widths, hyphenated
        self.starts = list(accumulate(advances, initial=0.0))
        self.ends: list[float] = list(map(add, self.starts, widths))
        self.widest, self.width = max(widths), self.ends[-1]
        self._breaks: dict[float, list[int]] = {}  # fitting asks for some widths several times

    def offsets(self) -> list[int]:
        """Where each piece starts in the paragraph's text."""
        return list(accumulate(map(len, self.pieces), initial=self.start))

    def breaks(self, width: float) -> list[int]:
        """The index of the piece after each line. A piece wider than the line overflows it."""
        if width not in self._breaks:
            found = self._breaks[width] = []
            first, starts, ends, room = 0, self.starts, self.ends, width + TOLERANCE
            count = len(ends)
            while first < count:
                first = bisect_right(ends, starts[first] + room, first + 1)
                found.append(first)
        return self._breaks[width]

    def pleasing_breaks(self, width: float, even: bool) -> list[int]:
        """As many lines as `breaks` gives, evened out or with no lone word at the end."""
        if self.width <= width:
            return [len(self.pieces)]
        breaks = self.breaks(width)
        if even and len(breaks) > 1:
            narrower = max(self.width / len(breaks), self.widest)
            while narrower < width and len(self.breaks(narrower)) > len(breaks):
                narrower *= 1.06
            return self.breaks(min(narrower, width))
        if self._ends_in_a_runt(breaks, width):
            return [*breaks[:-2], breaks[-2] - 1, breaks[-1]]
        return breaks

    def _ends_in_a_runt(self, breaks: list[int], width: float) -> bool:
        """Whether the last line is one short word, which should take another from above."""
        if len(breaks) < 2 or breaks[-1] - breaks[-2] > 1:
            return False
        pieces_above = breaks[-2] - [0, *breaks][-3]
        return pieces_above > 3 and self.width - self.starts[breaks[-2] - 1] <= width / 2
