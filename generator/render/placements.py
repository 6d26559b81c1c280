"""Works out where the items of nested frames end up."""

from cmath import rect as polar
from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import radians
from typing import NamedTuple

from generator.frame import Frame, GlyphRun, Item, Picture, Placed, Rect, Shape
from generator.text.face import Face
from generator.text.outline import Outline

_ASCENDER, _ACCENT = 0.09, 0.26  # in ems, above a capital
_OVERHANG = 0.3  # in points, of a letter such as V past its own width


class Transform(NamedTuple):
    """Takes the point x + yj to `point * factor + shift`, which scales, turns and moves it."""

    factor: complex = 1
    shift: complex = 0

    @property
    def scale(self) -> float:
        return abs(self.factor)

    def inside(self, placed: Placed) -> "Transform":
        factor = self.factor * polar(placed.scale, radians(placed.rotation))
        return Transform(factor, complex(placed.x, placed.y) * self.factor + self.shift)

    def outline(self, outline: Outline) -> Outline:
        return tuple(
            (step, tuple(n for point in self._points(numbers) for n in (point.real, point.imag)))
            for step, numbers in outline
        )

    def bounds(self, rect: Rect) -> Rect:
        """Gives the upright box round a rectangle that may have been turned."""
        x, y, width, height = rect
        if self.factor == 1:
            return Rect(x + self.shift.real, y + self.shift.imag, width, height)
        return outline_bounds(self.outline(rect.outline()))

    def _points(self, numbers: tuple[float, ...]) -> Iterator[complex]:
        for point in map(complex, numbers[::2], numbers[1::2]):
            yield point * self.factor + self.shift


_UNMOVED = Transform()


class Placement(NamedTuple):
    """Something that is drawn, and a box round all that shows of it."""

    item: GlyphRun | Shape | Picture
    bounds: Rect
    scale: float


def placements(
    frame: Frame, transform: Transform = _UNMOVED, window: Rect | None = None
) -> Iterator[Placement]:
    """Lists everything that a frame draws, bottom first."""
    for item in frame.items:
        if isinstance(item, Placed):
            inner = transform.inside(item)
            clip = within(inner.bounds(outline_bounds(item.clip)), window) if item.clip else window
            yield from placements(item.frame, inner, clip)
        else:
            yield Placement(item, within(transform.bounds(extent(item)), window), transform.scale)


def frames_in(frame: Frame, transform: Transform = _UNMOVED) -> Iterator[tuple[Frame, Transform]]:
    """Lists a frame and all those inside it."""
    yield frame, transform
    for item in frame.items:
        if isinstance(item, Placed):
            yield from frames_in(item.frame, transform.inside(item))


def extent(item: Item) -> Rect:
    """Gives a box round an item, in the coordinates of the frame that holds it."""
    if isinstance(item, GlyphRun):
        x, y, glyphs, size, _ = item
        above = glyphs.face.cap_height + (_ASCENDER if glyphs.text.isascii() else _ACCENT)
        below = _descender(glyphs.face)
        line = Rect(x, y - above * size, glyphs.width * size, (above + below) * size)
        return line.inset(-_OVERHANG, 0)
    if isinstance(item, Shape):
        return outline_bounds(item.outline).inset(-item.line_width / 2 if item.stroke else 0)
    if isinstance(item, Placed):
        return union(found.bounds for found in placements(Frame(0, 0, [item])))
    return item.box


@lru_cache(maxsize=4096)
def outline_bounds(outline: Outline) -> Rect:
    numbers = [number for _, points in outline for number in points] or [0, 0]
    xs, ys = numbers[::2], numbers[1::2]
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def union(rects: Iterable[Rect]) -> Rect:
    corners = [(r.x, r.y, r.x + r.width, r.y + r.height) for r in rects] or [(0, 0, 0, 0)]
    lefts, tops, rights, bottoms = zip(*corners, strict=True)
    return Rect(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))


def overlap(one: Rect, other: Rect) -> bool:
    return (
        one.x < other.right
        and other.x < one.right
        and one.y < other.bottom
        and other.y < one.bottom
    )


@lru_cache(maxsize=64)
def _descender(face: Face) -> float:
    return -int(face.font.get_font_extents("ltr").descender) / face.em


def within(rect: Rect, window: Rect | None) -> Rect:
    if window is None:
        return rect
    x, y = max(rect.x, window.x), max(rect.y, window.y)
    right, bottom = min(rect.right, window.right), min(rect.bottom, window.bottom)
    return Rect(x, y, max(0, right - x), max(0, bottom - y))
