"""The charts on a deck's report: figures in a row of small panels, and labelled bars."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from math import ceil, floor
from typing import NamedTuple

from generator.frame import Frame, Item, Rect, Shape, polyline
from generator.games.jailbreak.fairness import Bounds, LossIndex
from generator.layout.boxes import Drawing
from generator.layout.shapes import circle, line
from generator.looks.style import Style

_TICK_STEPS = (0.1, 0.2, 0.5, 1.0, 2.0)
_MOST_TICKS = 4
_HEADROOM = 0.02
_ROOM_FOR_A_FIGURE = 56.0  # between points
_LONGEST_BAR = 68  # per cent of its row, which leaves room for its figure

Panels = Mapping[str, Mapping[int, LossIndex]]  # by title, then by the number along the foot


class Bar(NamedTuple):
    label: str
    length: int
    color: str
    figure: str
    whole: int = 0  # drawn as an outline behind it


def bar_fields(bars: Sequence[Bar]) -> list[dict[str, object]]:
    wholes = [max(bar.length, bar.whole) for bar in bars]
    return [
        bar._asdict()
        | {"whole": f"{_LONGEST_BAR * whole / max(1, *wholes):.1f}%"}
        | {"part": f"{100 * bar.length / (whole or 1):.1f}%"}
        for bar, whole in zip(bars, wholes, strict=True)
    ]


class IndexChart:
    """Panels that share one scale, with any fair range as a band."""

    def __init__(
        self, style: Style, panels: Panels, fair: Bounds | None, shares: bool = False
    ) -> None:
        """With `shares`, the figures are percentages, and otherwise loss indexes."""
        self._style, self._panels, self._fair, self._shares = style, panels, fair, shares
        indexes = [index for panel in panels.values() for index in panel.values()]
        shown = [end for i in indexes for end in (i.value - i.margin, i.value + i.margin)]
        shown += [float(end) for end in fair or (1,)]
        low, high = max(0, min(shown) - _HEADROOM), max(shown) + _HEADROOM
        high = min(high, 1) if shares else high
        step = next((s for s in _TICK_STEPS if (high - low) / s <= _MOST_TICKS), _TICK_STEPS[-1])
        self._ticks = [tick * step for tick in range(floor(low / step), ceil(high / step) + 1)]

    def fields(self) -> dict[str, object]:
        panels = [
            {"title": title, "plot": Drawing((), draw=partial(self._plot, own)), "numbers": [*own]}
            for title, own in self._panels.items()
        ]
        return {"scale": Drawing((), draw=self._scale), "panels": panels}

    def _written(self, value: float, decimals: int) -> str:
        return f"{value:.0%}" if self._shares else self._style.phrases.number(value, decimals)

    def _y(self, value: float, frame: Frame) -> float:
        low, high = self._ticks[0], self._ticks[-1]
        return frame.height * (high - max(value, low)) / (high - low)

    def _scale(self, frame: Frame) -> Iterator[Item]:
        for tick in self._ticks:
            y = min(self._y(tick, frame), frame.height - 3)
            label = self._style.box("chart-tick", text=self._written(tick, 1))
            yield self._style.placed(label, Rect(0, y - 5, frame.width, 10))

    def _plot(self, indexes: Mapping[int, LossIndex], frame: Frame) -> Iterator[Item]:
        style, fair, y = self._style, self._fair, partial(self._y, frame=frame)
        if fair:
            top, bottom = y(float(fair.high)), y(float(fair.low))
            yield style.placed(style.box("fair-band"), Rect(0, top, frame.width, bottom - top))
        if not self._shares:
            even = line(0, y(1), frame.width, y(1))
            yield Shape(even, None, style.colors["cooperate"], 0.5, (2, 2))
        step = frame.width / len(indexes)
        points = [((n + 0.5) * step, y(float(i.value))) for n, i in enumerate(indexes.values())]
        if style.phrases.right_to_left:  # as the numbers below are
            points = [(frame.width - x, level) for x, level in points]
        yield Shape(polyline(points), stroke=style.colors["muted"], line_width=0.5)
        for (x, level), (value, margin) in zip(points, indexes.values(), strict=True):
            color = "defect" if fair and fair.overshoot(value) > 0 else "ink"
            yield Shape(line(x, y(value - margin), x, y(value + margin)), None, style.colors[color])
            yield Shape(circle(x, level, 2), style.colors[color])
            if step > _ROOM_FOR_A_FIGURE:
                top = min(max(level + (2 if value < 1 else -12), 2), frame.height - 12)
                figure = style.box("chart-figure", text=self._written(float(value), 2), color=color)
                yield style.frame(figure).at(x + 5, top)
