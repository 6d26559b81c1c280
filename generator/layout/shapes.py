"""The outlines that grounds and drawings are made from."""

from collections.abc import Callable, Iterable, Sequence
from math import cos, pi, radians, sin

from generator.color import Color
from generator.frame import Frame, Placed, Rect, Shape, polyline
from generator.text.icons import ICON_SIZE, icon_outline
from generator.text.outline import Outline

_KAPPA = 0.5523  # how far a cubic's handles reach to draw a quarter circle
# Every thread must get the same frame for an icon, or their PDFs would share art differently.
_ICONS: dict[tuple[str, Color], Frame] = {}
# Corners pass the box, so that each shape looks as large as a circle in the same box.
_HEXAGON, _DIAMOND, _BURST = (1.1,) * 6, (1.2,) * 4, (1.12, 0.9) * 14


def rounded(rect: Rect, radius: float, bottom_radius: float | None = None) -> Outline:
    left, top, right, bottom = rect.x, rect.y, rect.right, rect.bottom
    most = min(rect.width, rect.height) / 2
    r, s = min(radius, most), min(radius if bottom_radius is None else bottom_radius, most)
    if r <= 0 and s <= 0:
        return rect.outline()
    p, q = r * (1 - _KAPPA), s * (1 - _KAPPA)
    return (
        ("m", (left + r, top)),
        ("l", (right - r, top)),
        ("c", (right - p, top, right, top + p, right, top + r)),
        ("l", (right, bottom - s)),
        ("c", (right, bottom - q, right - q, bottom, right - s, bottom)),
        ("l", (left + s, bottom)),
        ("c", (left + q, bottom, left, bottom - q, left, bottom - s)),
        ("l", (left, top + r)),
        ("c", (left, top + p, left + p, top, left + r, top)),
        ("h", ()),
    )


def circle(x: float, y: float, radius: float) -> Outline:
    return rounded(Rect(x, y, 0, 0).inset(-radius), radius)


def line(x1: float, y1: float, x2: float, y2: float) -> Outline:
    return polyline([(x1, y1), (x2, y2)])


def together(outlines: Iterable[Outline]) -> Outline:
    return tuple(step for outline in outlines for step in outline)


def _polygon(rect: Rect, reaches: Sequence[float], first: float = 0) -> Outline:
    """Spaces corners evenly round the centre. A reach of 1 touches the box's nearest side."""
    (x, y), radius = rect.center, min(rect.width, rect.height) / 2
    corners = ((radius * r, 2 * pi * (n + first) / len(reaches)) for n, r in enumerate(reaches))
    return polyline(((x + r * sin(a), y - r * cos(a)) for r, a in corners), closed=True)


def _slant(rect: Rect, upper: float, lower: float) -> Outline:
    """Makes the top and the bottom rise to the right, each by so much."""
    left, top, right, bottom = rect.x, rect.y, rect.right, rect.bottom
    corners = [(left, top + upper), (right, top), (right, bottom - lower), (left, bottom)]
    return polyline(corners, closed=True)


# Each takes a rectangle, and the radii of its upper and lower corners.
SHAPES: dict[str, Callable[[Rect, float, float], Outline]] = {
    "rectangle": rounded,
    "circle": lambda r, *_: circle(r.center[0], r.center[1], min(r.width, r.height) / 2),
    "hexagon": lambda rect, *_: _polygon(rect, _HEXAGON, 0.5),
    "diamond": lambda rect, *_: _polygon(rect, _DIAMOND),
    "burst": lambda rect, *_: _polygon(rect, _BURST),
    "slant": _slant,
}


def turned(frame: Frame, x: float, y: float, scale: float, angle: float = 0.0) -> Placed:
    """Places a frame with its centre at (x, y), turned clockwise about that centre."""
    across, down, turn = frame.width * scale / 2, frame.height * scale / 2, radians(angle)
    left = x - across * cos(turn) + down * sin(turn)
    return Placed(frame, left, y - across * sin(turn) - down * cos(turn), scale, angle)


def icon(name: str, x: float, y: float, size: float, color: Color) -> Placed:
    """Places an icon with its centre at (x, y), and its longer side `size` long."""
    if (frame := _ICONS.get((name, color))) is None:
        drawn = Frame(ICON_SIZE, ICON_SIZE, [Shape(icon_outline(name), color)])
        frame = _ICONS.setdefault((name, color), drawn)
    return Placed(frame, x - size / 2, y - size / 2, size / ICON_SIZE)
