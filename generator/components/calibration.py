"""The sheet that reads off `--back-offset`.

Each scale is a stair of dashes, half a millimetre apart, and the back has one long line behind
it. The dash that lies on the line is numbered with the offset that cancels the drift. Drift along
the line changes nothing, so the two scales cannot disturb each other.

Everything here is as seen from the front, in millimetres from the middle of the page.
"""

from typing import NamedTuple

from generator.color import BLACK
from generator.frame import Frame, Item, Placed, Rect, Shape
from generator.layout.boxes import Span, Text
from generator.layout.shapes import circle, icon, line, rounded, turned
from generator.looks.style import Style
from generator.units import MM, Size

DESIGN = Size(190 * MM, 184 * MM)

_STEP = 0.5
_STEPS = range(-10, 11)
_PITCH = 4.4  # from one dash to the next, along the line
_DASH = 2.8
_EXAMPLE = 1.5
_CENTER = 0.5
_LINE = 0.35  # its width
# Each scale crosses one of the page's middle lines, where a crooked feed disturbs it least.
_X_SCALE, _Y_SCALE = 72.0, 50.0
_RING = 25.0  # either side of the middle, so that the wrong flip puts the dot in the other ring

_Area = tuple[float, float, float, float]  # x, y, width and height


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
        items = [
            *self._head(instructions),
            *self._rings(instructions.right_edge, instructions.wrong_edge),
            *self._words("title", 13, "across", (58, -60, 37, 6)),
            *self._words("body", 9, "across-help", (58, -54.5, 37, 5)),
            *self._stair(x, _X_SCALE, upright=True),
            *self._words("title", 13, "down", (-46, 27, 100, 6)),
            *self._words("body", 9, "down-help", (-46, 32.5, 105, 9)),
            *self._stair(y, _Y_SCALE, upright=False),
            *self._example(),
            *self._result(),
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
            text = self._number("label" if step % 2 else "title", 9, number)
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

    def _head(self, instructions: Instructions) -> list[Item]:
        return [
            *self._words("display", 22, "title", (-95, -92, 190, 9)),
            *self._text("label", 9, instructions.settings, (-95, -83, 190, 5)),
            *self._words("title", 13, "print", (-95, -76, 190, 6)),
            *self._text("body", 10, instructions.printing, (-95, -70, 190, 10)),
        ]

    def _rings(self, right_edge: str, wrong_edge: str) -> list[Item]:
        style = self._style
        items = self._words("title", 13, "dot", (-95, -55, 140, 6))
        items += self._words("body", 10, "dot-help", (-95, -49, 140, 5))
        for x, edge, key, mark, color in (
            (-_RING, right_edge, "dot-right", "check", "cooperate"),
            (_RING, wrong_edge, "dot-wrong", "xmark", "defect"),
        ):
            advice = style.phrases(f"calibration.{key}", duplex=edge)
            items += [
                Shape(circle(x * MM, 0, 11 * MM), stroke=style.colors[color], line_width=1.2),
                icon(mark, x * MM, 16 * MM, 14, style.colors[color]),
                *self._words("title", 11, edge, (x - 22, -38, 44, 5), _CENTER),
                *self._text("body", 9, advice, (x - 22, -31.5, 44, 19), _CENTER),
            ]
        return items

    def _example(self) -> list[Item]:
        style, x, label = self._style, -82 * MM, -67 * MM
        items: list[Item] = [
            Shape(rounded(_box(-95, 6, 39, 59), 6), stroke=style.colors["line"]),
            Shape(line(x, 16 * MM, x, 48 * MM), stroke=style.colors["line"], line_width=2.4),
            *self._words("title", 11, "example", (-93, 8.5, 35, 5), _CENTER),
        ]
        for step in range(-2, 3):
            at, y = x + step * 1.3 * MM, (32 + step * 6) * MM
            font, size = ("label", 9) if step else ("title", 12)
            items.append(Shape(line(at, y - 5, at, y + 5), stroke=BLACK, line_width=2))
            items.append(self._leader((at, y), (label, y)))
            number = self._number(font, size, f"{_EXAMPLE + step * _STEP:g}")
            items.append(turned(number, label, y, 1))
        caption = style.phrases("calibration.example-help", value=_EXAMPLE)
        return items + self._text("body", 9, caption, (-93, 50.5, 35, 13), _CENTER)

    def _result(self) -> list[Item]:
        style = self._style
        items = self._words("title", 13, "result", (-95, 73, 30, 6))
        items += self._words("strong", 13, "option", (-64, 73, 34, 6))
        for name, left in (("X", -29), ("Y", -5)):
            items.append(Shape(rounded(_box(left, 70.5, 20, 9.5), 3), stroke=style.colors["ink"]))
            items += self._text("label", 7, name, (left + 1, 71.3, 4, 3))
        items += self._text("strong", 13, ",", (-9, 73, 4, 6), _CENTER)
        return items + self._words("body", 9, "check", (-95, 83, 190, 9))

    def _words(self, role: str, size: float, key: str, area: _Area, align: float = 0) -> list[Item]:
        return self._text(role, size, self._style.phrases(f"calibration.{key}"), area, align)

    def _text(self, role: str, size: float, text: str, area: _Area, align: float = 0) -> list[Item]:
        span = Span(text, role, self._style.colors["ink"])
        box = Text((span,), size, align=align, valign=0, even=bool(align))
        return [self._style.placed(box, _box(*area))]

    def _number(self, role: str, size: float, text: str) -> Frame:
        return self._style.frame(Text((Span(text, role, self._style.colors["ink"]),), size))


def _box(x: float, y: float, width: float, height: float) -> Rect:
    return Rect(x * MM, y * MM, width * MM, height * MM)
