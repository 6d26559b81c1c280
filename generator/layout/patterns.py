"""The patterns that a ground can have.

Each is spaced by its box and drawn over a larger area, so that it runs on into the bleed and from
one card into the next. All but the stripes of a glue tab have to look the same upside down.
"""

from collections.abc import Callable
from math import cos, hypot, pi, sin

from generator.frame import Rect, Shape, polyline
from generator.layout.boxes import Pattern
from generator.layout.shapes import circle, line, together
from generator.text.outline import Outline

_BRICKS_ACROSS = 3
_BEND = 0.385  # how far above and below the middle bars are bent, as a share of the height
_STRIPE_PITCH = 5.0
_WRITING_PITCH = 17.0


def _rays(pattern: Pattern, box: Rect, area: Rect) -> Shape:
    """Draws wedges as wide as the gaps between them."""
    x, y = box.width * pattern.center[0], box.height * pattern.center[1]
    count, length = pattern.repeats or 18, hypot(abs(x) + area.width, abs(y) + area.height)

    def ray(number: int) -> Outline:
        angles = (2 * pi * (number + side) / count for side in (-0.25, 0.25))
        tips = [(x + length * sin(a), y - length * cos(a)) for a in angles]
        return polyline([(x, y), *tips], closed=True)

    return Shape(together(map(ray, range(count))), pattern.color)


def _bricks(pattern: Pattern, box: Rect, area: Rect) -> Shape:
    """An even number of courses carries the bond over to the next card."""
    height, length = box.height / (pattern.repeats or 14), box.width / _BRICKS_ACROSS
    joints = []
    for course in _steps(area.y, area.bottom, height):
        top = (course - 0.5) * height
        xs = ((brick + course % 2 / 2) * length for brick in _steps(area.x, area.right, length))
        joints += [line(area.x, top, area.right, top), *(line(x, top, x, top + height) for x in xs)]
    return _stroked(pattern, joints)


def _bars(pattern: Pattern, box: Rect, area: Rect) -> Shape:
    return _stroked(pattern, [line(x, area.y, x, area.bottom) for x in _across(pattern, box, area)])


def _bent_bars(pattern: Pattern, box: Rect, area: Rect) -> Shape:
    """Draws bars of which those in the middle are forced apart."""
    (center, middle), reach = box.center, box.height * _BEND
    top, bottom, ease = middle - reach, middle + reach, reach * 0.45

    def bar(x: float) -> Outline:
        if (distance := abs(x - center) / box.width) > 0.3:
            return line(x, area.y, x, area.bottom)
        bulge = center + box.width * (0.3 + distance * 0.22) * (1 if x > center else -1)
        return (
            *line(x, area.y, x, top),
            ("c", (x, top + ease, bulge, middle - ease, bulge, middle)),
            ("c", (bulge, middle + ease, x, bottom - ease, x, bottom)),
            ("l", (x, area.bottom)),
        )

    return _stroked(pattern, list(map(bar, _across(pattern, box, area))))


def _rivets(pattern: Pattern, box: Rect, area: Rect) -> Shape:
    """Draws a dot wherever one of as many bars would cross the middle of the box."""
    dots = (circle(x, box.height / 2, pattern.width / 2) for x in _across(pattern, box, area))
    return Shape(together(dots), pattern.color)


def _stripes(pattern: Pattern, box: Rect, area: Rect) -> Shape:
    ys = (step * _STRIPE_PITCH for step in _steps(area.y, area.bottom + area.width, _STRIPE_PITCH))
    return _stroked(pattern, [line(area.x, y, area.right, y - area.width) for y in ys])


def _writing_lines(pattern: Pattern, box: Rect, area: Rect) -> Shape:
    ys = (row * _WRITING_PITCH for row in range(1, int(box.height / _WRITING_PITCH) + 1))
    return _stroked(pattern, [line(area.x, y, area.right, y) for y in ys])


def _across(pattern: Pattern, box: Rect, area: Rect) -> list[float]:
    pitch = box.width / (pattern.repeats or 6)
    return [(step + 0.5) * pitch for step in _steps(area.x, area.right, pitch)]


def _steps(start: float, end: float, pitch: float) -> range:
    """Numbers the steps of this pitch that cover a stretch."""
    return range(int(start // pitch) - 1, int(end // pitch) + 2)


def _stroked(pattern: Pattern, lines: list[Outline]) -> Shape:
    return Shape(together(lines), stroke=pattern.color, line_width=pattern.width)


PATTERNS: dict[str, Callable[[Pattern, Rect, Rect], Shape]] = {
    "rays": _rays,
    "bricks": _bricks,
    "bars": _bars,
    "bent-bars": _bent_bars,
    "rivets": _rivets,
    "stripes": _stripes,
    "writing-lines": _writing_lines,
}
