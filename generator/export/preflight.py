"""Checks what an export draws, and says what it found."""

from functools import cache
from math import inf

from generator.export.measures import Gauge
from generator.export.safe_area import SAFE_MARGIN, with_safe_text
from generator.frame import Card, Frame
from generator.units import MM, Size

NO_INK = "Highest ink: not measured, as these files are RGB."
UNTRIED = "No print service has seen these files: look at its proof before you pay."


class Preflight:
    """All that an export draws passes through one of these."""

    def __init__(self) -> None:
        self._gauge = Gauge()
        self._coarsest_picture, self._smallest_text = (inf, ""), inf
        self._shrunk = 0  # sides of cards
        self._safe_side = cache(self._make_side_safe)

    def seen(self, frame: Frame) -> Frame:
        self._coarsest_picture = min(self._coarsest_picture, self._gauge.of(frame).coarsest_picture)
        return frame

    def safe(self, frame: Frame, size: Size | None = None) -> Frame:
        """Gives a piece with its text well inside the cut, at this size if one is given."""
        return self.seen(with_safe_text(frame, self._gauge, size))

    def safe_card(self, card: Card) -> Card:
        return card._replace(front=self._safe_side(card.front), back=self._safe_side(card.back))

    def on_text(self) -> str:
        found = f"Checked: all text is {SAFE_MARGIN / MM:g} mm or more inside the cut."
        if self._shrunk:
            found += f" For that, the design is a little smaller on {self._shrunk} of the faces."
        if self._smallest_text < inf:
            found += f" The smallest on a card is {self._smallest_text:.2g} pt."
        return found

    def on_pictures(self) -> str:
        dpi, name = self._coarsest_picture
        found = f"{dpi:.0f} dpi, in {name}" if name else "none, as all the art is vector"
        return f"Lowest picture resolution: {found}."

    def _make_side_safe(self, side: Frame) -> Frame:
        safe = self.safe(side)
        self._shrunk += safe is not side
        self._smallest_text = min(self._smallest_text, self._gauge.of(safe).smallest_text)
        return safe
