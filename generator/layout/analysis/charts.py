"""Two kinds of chart: loss indexes in a row of small panels, and labelled bars."""

from collections.abc import Mapping, Sequence
from math import ceil, floor
from typing import NamedTuple

from generator.frame import Item, Rect, Shape, polyline
from generator.games.jailbreak.balance import Bounds, LossIndex
from generator.layout.shapes import circle, line, rounded
from generator.layout.style import Style

_AXIS_WIDTH = 34.0
_GAP = 6.0
_CAPTION = 14.0  # the height of the titles above the panels, and of the numbers below
_TICK_STEPS = (0.1, 0.2, 0.5, 1.0, 2.0)
_MOST_TICKS = 4
_HEADROOM = 0.02
_ROOM_FOR_A_FIGURE = 56.0  # between points

Panels = Mapping[str, Mapping[int, LossIndex]]  # by title, then by the number along the foot


class Bar(NamedTuple):
    label: str
    length: int
    color: str
    figure: str
    whole: int = 0  # drawn as an outline behind it


class _Axis(NamedTuple):
    area: Rect
    ticks: Sequence[float]

    def y(self, value: float) -> float:
        low, high = self.ticks[0], self.ticks[-1]
        return self.area.bottom - self.area.height * (max(value, low) - low) / (high - low)


def index_chart(
    style: Style, box: Rect, panels: Panels, fair: Bounds | None, foot: str
) -> list[Item]:
    """The panels share one scale, with any fair range as a band."""
    area = Rect(box.x + _AXIS_WIDTH, box.y, box.width - _AXIS_WIDTH, box.height).inset(0, _CAPTION)
    axis = _Axis(area, _ticks([i for panel in panels.values() for i in panel.values()], fair))
    small = style.type("label", 8, "muted")
    items = small.line(foot, area.x - 4, area.bottom + 8, _AXIS_WIDTH - 4, "right")
    for tick in axis.ticks:
        y = min(axis.y(tick), area.bottom - 3)
        items += small.line(f"{tick:.1f}", area.x - 4, y, align="right")
    step = (area.width + _GAP) / len(panels)
    for place, (title, indexes) in enumerate(panels.items()):
        panel = area._replace(x=area.x + place * step, width=step - _GAP)
        items += style.type("title", 10).line(title, panel.x, panel.y - 7.5, panel.width)
        items += _ground(style, axis._replace(area=panel), fair)
        items += _points(style, axis._replace(area=panel), indexes, fair)
    return items


def bar_chart(style: Style, box: Rect, bars: Sequence[Bar], label_width: float) -> list[Item]:
    step, left = min(box.height / len(bars), 22), box.x + label_width
    unit = (box.right - 56 - left) / max(1, *(max(bar.length, bar.whole) for bar in bars))
    items: list[Item] = []
    for place, bar in enumerate(bars):
        row = Rect(left, box.y + place * step, bar.length * unit, step - 4)
        whole, middle = row._replace(width=max(bar.length, bar.whole) * unit), row.center[1]
        items += style.type("label", 9.5).line(bar.label, box.x, middle, label_width - 5)
        items.append(Shape(row.outline(), style.color(bar.color)))
        items.append(Shape(whole.outline(), stroke=style.color("ink"), line_width=0.6))
        items += style.type("title", 9.5).line(bar.figure, whole.right + 4, middle)
    return items


def _ticks(indexes: Sequence[LossIndex], fair: Bounds | None) -> list[float]:
    shown = [end for i in indexes for end in (i.value - i.margin, i.value + i.margin)]
    shown += [float(end) for end in fair or (1,)]
    low, high = max(0, min(shown) - _HEADROOM), max(shown) + _HEADROOM
    step = next((s for s in _TICK_STEPS if (high - low) / s <= _MOST_TICKS), _TICK_STEPS[-1])
    return [tick * step for tick in range(floor(low / step), ceil(high / step) + 1)]


def _ground(style: Style, axis: _Axis, fair: Bounds | None) -> list[Item]:
    area, green = axis.area, style.color("cooperate")
    items: list[Item] = []
    if fair:
        top, bottom = axis.y(float(fair.high)), axis.y(float(fair.low))
        band = area._replace(y=top, height=bottom - top).outline()
        edge = green if style.low_ink else None
        items.append(Shape(band, style.color("cooperate-tint"), edge, 0.5))
    level = line(area.x, axis.y(1), area.right, axis.y(1))
    items.append(Shape(level, stroke=green, line_width=0.5, dash=(2, 2)))
    return [*items, Shape(rounded(area, 3), stroke=style.color("line"), line_width=0.7)]


def _points(
    style: Style, axis: _Axis, indexes: Mapping[int, LossIndex], fair: Bounds | None
) -> list[Item]:
    area, step = axis.area, axis.area.width / len(indexes)
    across = {number: area.x + (place + 0.5) * step for place, number in enumerate(indexes)}
    path = polyline((across[number], axis.y(float(i.value))) for number, i in indexes.items())
    items: list[Item] = [Shape(path, stroke=style.color("muted"), line_width=0.5)]
    for number, (value, margin) in indexes.items():
        x, unfair = across[number], fair and fair.overshoot(value) > 0
        color = style.color("defect" if unfair else "ink")
        whisker = line(x, axis.y(value - margin), x, axis.y(value + margin))
        items += [Shape(whisker, stroke=color), Shape(circle(x, axis.y(float(value)), 2), color)]
        if step > _ROOM_FOR_A_FIGURE:
            figure, y = f"{float(value):.2f}", axis.y(float(value))
            y = min(max(y + (7 if value < 1 else -7), area.y + 7), area.bottom - 7)
            items += style.type("title", 10, color).line(figure, x + 5, y)
        items += style.type("label", 8, "muted").line(
            str(number), x, area.bottom + 8, align="center"
        )
    return items
