"""Outlines and small drawings that every layout builds from."""

from functools import lru_cache
from math import cos, pi, radians, sin
from threading import Lock

from generator.color import Color
from generator.frame import Frame, Placed, Rect, Shape, polyline
from generator.text.icons import ICON_SIZE, icon_outline
from generator.text.outline import Outline, Step

_ICONS = Lock()
_KAPPA = 0.5523  # how far a cubic's handles reach to draw a quarter circle


def rounded(box: Rect, radius: float, bottom_radius: float | None = None) -> Outline:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    r, s = radius, radius if bottom_radius is None else bottom_radius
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
    return rounded(Rect(x - radius, y - radius, 2 * radius, 2 * radius), radius)


def polygon(x: float, y: float, radius: float, sides: int) -> Outline:
    """Regular, with a flat top."""
    angles = (2 * pi * (corner + 0.5) / sides for corner in range(sides))
    return polyline(((x + radius * sin(a), y - radius * cos(a)) for a in angles), closed=True)


def line(x1: float, y1: float, x2: float, y2: float) -> Outline:
    return polyline([(x1, y1), (x2, y2)])


def rays(x: float, y: float, length: float, count: int) -> Outline:
    """A sunburst: wedges as wide as the gaps between them."""
    steps: list[Step] = []
    for ray in range(count):
        angles = (2 * pi * (ray + side) / count for side in (-0.25, 0.25))
        tips = [(x + length * sin(a), y - length * cos(a)) for a in angles]
        steps += polyline([(x, y), *tips], closed=True)
    return tuple(steps)


def clipped(shape: Shape, window: Outline) -> Placed:
    return Placed(Frame(0, 0, [shape]), clip=window)


def turned(frame: Frame, x: float, y: float, scale: float, angle: float = 0.0) -> Placed:
    """Centred on (x, y), and turned clockwise about it."""
    across, down, turn = frame.width * scale / 2, frame.height * scale / 2, radians(angle)
    left = x - across * cos(turn) + down * sin(turn)
    return Placed(frame, left, y - across * sin(turn) - down * cos(turn), scale, angle)


def icon(name: str, x: float, y: float, size: float, color: Color) -> Placed:
    """Centred on (x, y), its longer side `size` long."""
    with _ICONS:  # or threads could make two frames for one icon, and a PDF would store both
        frame = _icon_frame(name, color)
    return Placed(frame, x - size / 2, y - size / 2, size / ICON_SIZE)


def mix(color: Color, other: Color, share: float) -> Color:
    """`color` with this share of `other` stirred in."""
    return color.mixed(other, share)


@lru_cache(maxsize=4096)
def _icon_frame(name: str, color: Color) -> Frame:
    return Frame(ICON_SIZE, ICON_SIZE, [Shape(icon_outline(name), color)], shared=True)
