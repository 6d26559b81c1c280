"""The sheet that reads off `--back-offset`.

Each scale is a stair of dashes, half a millimetre apart, and the back has one long line behind
it. The dash that lies on the line is numbered with the offset that cancels the drift. Drift along
the line changes nothing, so the two scales cannot disturb each other.

Everything here is as seen from the front, in millimetres from the middle of the page.
"""

from typing import NamedTuple

from generator.color import BLACK
from generator.frame import Frame, Item, Placed, Rect, Shape
from generator.layout.shapes import circle, line, turned
from generator.looks.style import Style
from generator.units import MM, Size

DESIGN = Size(190 * MM, 184 * MM)

_STEP = 0.5
_STEPS = range(-10, 11)
_PITCH = 4.4  # from one dash to the next, along the line
_DASH = 2.8
_EXAMPLE = 1.5
_LINE = 0.35  # its width
# Each scale crosses one of the page's middle lines, where a crooked feed disturbs it least.
_X_SCALE, _Y_SCALE = 72.0, 50.0
_RING = 25.0  # either side of the middle, so that the wrong flip puts the dot in the other ring


class Axis(NamedTuple):
    offset: float  # already applied to the back, in points
    direction: int  # 1 if a larger offset moves the back right or down as seen from the front


class Instructions(NamedTuple):
    settings: str
    printing: str
    right_edge: str
    wrong_edge: str


class Calibration:
    """`scale` shrinks the design for small paper, but never the distances that it measures."""

    def __init__(self, style: Style, scale: float) -> None:
        self._style, self._scale = style, scale

    def front(self, x: Axis, y: Axis, instructions: Instructions) -> Placed:
        """With the middle of the page at (0, 0)."""
        style, (settings, printing, right_edge, wrong_edge) = self._style, instructions
        rings = [self._ring(right_edge, is_right=True), self._ring(wrong_edge, is_right=False)]
        example = style.phrases("calibration.example-help", value=_EXAMPLE)
        words = style.box(
            "calibration", settings=settings, printing=printing, rings=rings, example=example
        )
        items = [
            turned(style.frame(words, DESIGN), 0, 0, 1),
            *self._stair(x, _X_SCALE, upright=True),
            *self._stair(y, _Y_SCALE, upright=False),
        ]
        return Placed(Frame(0, 0, items), scale=self._scale)

    def behind(self) -> list[tuple[Rect, float]]:
        """The two lines and the dot, where they should show through, with their corners' radii."""
        unit = MM * self._scale
        length, width, radius = (len(_STEPS) * _PITCH + 6) * unit, _LINE * MM, 3.5 * unit
        return [
            (Rect(_X_SCALE * unit - width / 2, -length / 2, width, length), 0),
            (Rect(-length / 2, _Y_SCALE * unit - width / 2, length, width), 0),
            (Rect(-_RING * unit, 0, 0, 0).inset(-radius), radius),
        ]

    def _stair(self, axis: Axis, middle: float, upright: bool) -> list[Item]:
        """A back that needs a larger offset lies short of where that offset would put it."""

        def point(across: float, along: float) -> tuple[float, float]:
            return (across * MM, along * MM) if upright else (along * MM, across * MM)

        items: list[Item] = []
        label = middle + _STEPS[-1] * _STEP / self._scale + 7
        for step in _STEPS:
            along, across = step * _PITCH, middle - axis.direction * step * _STEP / self._scale
            ends = *point(across, along - _DASH / 2), *point(across, along + _DASH / 2)
            items.append(Shape(line(*ends), stroke=BLACK, line_width=_LINE * MM))
            items.append(self._leader(point(across, along), point(label, along)))
            number = f"{round(axis.offset / MM + step * _STEP, 2) + 0.0:g}"
            font = "label" if step % 2 else "title"
            text = self._style.frame(self._style.box("scale-number", text=number, font=font))
            items.append(turned(text, *point(label, along), 1, 0 if upright else 270))
        ring = Shape(circle(*point(middle, 0), 2.1 * MM), stroke=BLACK, line_width=0.3)
        return [*items, ring]

    def _leader(self, dash: tuple[float, float], label: tuple[float, float]) -> Item:
        """Dots from a dash to its number, stopping short of both."""
        (x, y), dx, dy = dash, label[0] - dash[0], label[1] - dash[1]
        length = abs(dx + dy)
        start, end = 1.2 * MM / length, 1 - 4.2 * MM / length
        outline = line(x + dx * start, y + dy * start, x + dx * end, y + dy * end)
        return Shape(outline, stroke=self._style.colors["muted"], line_width=0.4, dash=(0.5, 1.5))

    def _ring(self, edge: str, is_right: bool) -> dict[str, str]:
        say = self._style.phrases
        return {
            "edge": say(f"calibration.{edge}"),
            "advice": say(f"calibration.dot-{'right' if is_right else 'wrong'}", duplex=edge),
            "icon": "check" if is_right else "xmark",
            "color": "cooperate" if is_right else "defect",
        }
