"""Finds text and icons that a user's look puts where the knife may go."""

from collections.abc import Iterator
from functools import cache
from math import cos, inf, radians, sin

from generator.diagnostics import Located, Place, Problems
from generator.frame import Frame, GlyphRun, Placed, Rect
from generator.text.icons import ICON_SIZE
from generator.units import MM

SAFE_MARGIN = 3 * MM
_SLACK = 0.2 * MM
_DESCENT = 0.15  # ems


class SafeZone:
    """It watches the texts and icons that a user's look has placed, whose names are Located."""

    def __init__(self, problems: Problems) -> None:
        self._problems = problems
        self._reach = cache(self._find_reach)  # cards share most of their frames
        self._reported: set[Place] = set()

    def check(self, card: Frame) -> None:
        self._search(card, (), card)

    def _search(self, frame: Frame, path: tuple[Placed, ...], card: Frame) -> None:
        """Looks no further into a frame whose watched parts are all inside."""
        if _room(self._reach(frame), path, card) >= SAFE_MARGIN - _SLACK:
            return
        if place := _watched(frame):
            room = min((_room(ink, path, card) for ink in _ink_of(frame)), default=inf)
            if room < SAFE_MARGIN - _SLACK and place not in self._reported:
                self._report(place, room)
            return
        for item in frame.items:
            if isinstance(item, Placed):
                self._search(item.frame, (item, *path), card)

    def _report(self, place: Place, room: float) -> None:
        self._reported.add(place)
        how = f"is {room / MM:.1f} mm from the cut" if room > 0 else "runs past the cut"
        self._problems.warn(
            place,
            f"It {how}, outside the safe zone, and may be cut off.",
            f"Move it {(SAFE_MARGIN - room) / MM:.1f} mm inward. If it is meant to be cut, give it "
            "“bleed: all”.",
        )

    def _find_reach(self, frame: Frame) -> Rect | None:
        """Gives a rectangle round all the watched parts of a frame."""
        if not _watched(frame):
            placed = (item for item in frame.items if type(item) is Placed)
            rects = [_as_placed(self._reach(item.frame), item) for item in placed]
        elif all(type(item) is GlyphRun and min(item.x, item.y) >= 0 for item in frame.items):
            return frame.box  # which is quicker than measuring its words
        else:
            rects = [*_ink_of(frame)]
        if not (corners := [(x, y, x + w, y + h) for x, y, w, h in filter(None, rects)]):
            return None
        lefts, tops, rights, bottoms = zip(*corners, strict=True)
        return Rect(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))


def _watched(frame: Frame) -> Place | None:
    name = frame.name
    return name.place if isinstance(name, Located) and name.place.subject else None


def _room(ink: Rect | None, path: tuple[Placed, ...], card: Frame) -> float:
    """Measures from the nearest cut. `path` leads from the ink's frame out to the card."""
    for placed in path:
        ink = _as_placed(ink, placed)
    if ink is None:
        return inf
    return min(ink.x, ink.y, card.width - ink.right, card.height - ink.bottom)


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


def _as_placed(ink: Rect | None, placed: Placed) -> Rect | None:
    """Gives None for ink that is wholly clipped."""
    if ink is None:
        return None
    if placed.scale == 1 and not (placed.rotation or placed.clip):
        return Rect(ink.x + placed.x, ink.y + placed.y, ink.width, ink.height)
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
