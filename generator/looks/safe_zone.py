"""Finds text and icons that a user's look puts where the knife may go."""

from collections.abc import Iterator
from functools import cache
from math import cos, radians, sin

from generator.diagnostics import Located, Place, Problems
from generator.frame import Frame, GlyphRun, Placed, Rect
from generator.text.icons import ICON_SIZE
from generator.units import MM

SAFE_MARGIN = 3 * MM
_SLACK = 0.2 * MM
_DESCENT = 0.15  # ems

# For the name of each part that is watched, the rectangle round its ink
_Inks = list[tuple[Located, Rect]]


class SafeZone:
    """It watches the texts and icons that a user's look has placed, whose names are Located."""

    def __init__(self, problems: Problems) -> None:
        self._problems = problems
        self._inks = cache(self._find_inks)  # cards share most of their frames
        self._reported: set[Place] = set()

    def check(self, card: Frame) -> None:
        for name, ink in self._find_inks(card):
            room = min(ink.x, ink.y, card.width - ink.right, card.height - ink.bottom)
            if room < SAFE_MARGIN - _SLACK and name.place not in self._reported:
                self._reported.add(name.place)
                how = f"is {room / MM:.1f} mm from the cut" if room > 0 else "runs past the cut"
                self._problems.warn(
                    name.place,
                    f"It {how}, outside the safe zone, and may be cut off.",
                    f"Move it {(SAFE_MARGIN - room) / MM:.1f} mm inward. If it is meant to be "
                    "cut, give it “bleed: all”.",
                )

    def _find_inks(self, frame: Frame) -> _Inks:
        if isinstance(frame.name, Located) and frame.name.place.subject:
            return [(frame.name, ink) for ink in _ink_of(frame)]
        return [
            (name, moved)
            for item in frame.items
            if isinstance(item, Placed)
            for name, ink in self._inks(item.frame)
            if (moved := _as_placed(ink, item))
        ]


def _ink_of(frame: Frame) -> Iterator[Rect]:
    """Gives the place of each run of text and each icon, but not of the ground."""
    if frame.width == frame.height == ICON_SIZE and len(frame.items) == 1:
        yield frame.box
        return
    for item in frame.items:
        if isinstance(item, GlyphRun):
            rise, width = item.glyphs.face.cap_height * item.size, item.glyphs.width * item.size
            yield Rect(item.x, item.y - rise, width, rise + _DESCENT * item.size)
        elif isinstance(item, Placed):
            yield from filter(None, (_as_placed(ink, item) for ink in _ink_of(item.frame)))


def _as_placed(ink: Rect, placed: Placed) -> Rect | None:
    """Gives None for ink that is wholly clipped."""
    left, top, right, bottom = ink.x, ink.y, ink.right, ink.bottom
    if placed.clip:
        left, right = max(left, 0), min(right, placed.frame.width)
        top, bottom = max(top, 0), min(bottom, placed.frame.height)
        if left >= right or top >= bottom:
            return None
    turn = radians(placed.rotation)
    c, s = cos(turn) * placed.scale, sin(turn) * placed.scale
    xs = [placed.x + x * c - y * s for x in (left, right) for y in (top, bottom)]
    ys = [placed.y + x * s + y * c for x in (left, right) for y in (top, bottom)]
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
