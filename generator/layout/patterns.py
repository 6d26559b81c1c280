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
_LEAF_TIP = 0.28  # how far along a leaf its handles are
_MOST_RINGS = 200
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


def _rings(pattern: Pattern, box: Rect, area: Rect) -> Shape:
    """Draws circles about one centre, as wide as the gaps between them."""
    x, y = box.width * pattern.center[0], box.height * pattern.center[1]
    reach = hypot(max(x - area.x, area.right - x), max(y - area.y, area.bottom - y))
    pitch = max(2 * pattern.width, reach / _MOST_RINGS)
    radii = ((ring + 0.75) * pitch for ring in range(int(reach / pitch) + 1))
    return _stroked(pattern, [circle(x, y, radius) for radius in radii])


def _dots(pattern: Pattern, box: Rect, area: Rect) -> Shape:
    cells = _cells(pattern, box, area)
    dots = (circle(cell.x, cell.y, pattern.width / 2) for cell, odd in cells if not odd)
    return Shape(together(dots), pattern.color)


def _diamonds(pattern: Pattern, box: Rect, area: Rect) -> Shape:
    def diamond(cell: Rect) -> Outline:
        x, y = cell.center
        return polyline([(x, cell.y), (cell.right, y), (x, cell.bottom), (cell.x, y)], closed=True)

    cells = _cells(pattern, box, area, tall=1.5)
    return Shape(together(diamond(cell) for cell, _ in cells), pattern.color)


def _leaves(pattern: Pattern, box: Rect, area: Rect) -> Shape:
    """Draws a leaf from corner to corner of each cell, so that every four make a flower."""

    def leaf(cell: Rect, odd: bool) -> Outline:
        (x1, x2), y1, y2 = (
            (cell.right, cell.x) if odd else (cell.x, cell.right),
            cell.y,
            cell.bottom,
        )
        dx, dy = x2 - x1, y2 - y1
        swell = pattern.width * 2 / 3 / hypot(dx, dy)  # a cubic goes 3/4 of the way to its handles
        u, v = dx * _LEAF_TIP + dy * swell, dy * _LEAF_TIP - dx * swell
        p, q = dx * _LEAF_TIP - dy * swell, dy * _LEAF_TIP + dx * swell
        return (
            ("m", (x1, y1)),
            ("c", (x1 + u, y1 + v, x2 - p, y2 - q, x2, y2)),
            ("c", (x2 - u, y2 - v, x1 + p, y1 + q, x1, y1)),
            ("h", ()),
        )

    return Shape(together(leaf(*cell) for cell in _cells(pattern, box, area)), pattern.color)


def _waves(pattern: Pattern, box: Rect, area: Rect) -> Shape:
    """Draws lines of `repeats` waves, two to a wave's length down the box."""
    half = box.width / (pattern.repeats or 6) / 2
    pitch, halves = box.height / max(1, round(box.height / half)), _steps(area.x, area.right, half)

    def wave(y: float) -> Outline:
        swings = ((step * half, y + half * (0.4 if step % 2 else -0.4)) for step in halves)
        curves = (("c", (x + half * 0.4, to, x + half * 0.6, to, x + half, y)) for x, to in swings)
        return (("m", (halves[0] * half, y)), *curves)

    return _stroked(pattern, [wave(row * pitch) for row in _steps(area.y, area.bottom, pitch)])


def _stripes(pattern: Pattern, box: Rect, area: Rect) -> Shape:
    ys = (step * _STRIPE_PITCH for step in _steps(area.y, area.bottom + area.width, _STRIPE_PITCH))
    return _stroked(pattern, [line(area.x, y, area.right, y - area.width) for y in ys])


def _writing_lines(pattern: Pattern, box: Rect, area: Rect) -> Shape:
    ys = (row * _WRITING_PITCH for row in range(1, int(box.height / _WRITING_PITCH) + 1))
    return _stroked(pattern, [line(area.x, y, area.right, y) for y in ys])


def _across(pattern: Pattern, box: Rect, area: Rect) -> list[float]:
    pitch = box.width / (pattern.repeats or 6)
    return [(step + 0.5) * pitch for step in _steps(area.x, area.right, pitch)]


def _cells(pattern: Pattern, box: Rect, area: Rect, tall: float = 1) -> list[tuple[Rect, bool]]:
    """Covers the area with a chessboard that has an even number of cells each way in the box."""
    across = box.width / (pattern.repeats or 6) / 2
    down = box.height / max(1, round(box.height / across / tall / 2)) / 2
    return [
        (Rect(column * across, row * down, across, down), (column + row) % 2 == 1)
        for row in _steps(area.y, area.bottom, down)
        for column in _steps(area.x, area.right, across)
    ]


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
    "rings": _rings,
    "dots": _dots,
    "diamonds": _diamonds,
    "leaves": _leaves,
    "waves": _waves,
    "stripes": _stripes,
    "writing-lines": _writing_lines,
}
