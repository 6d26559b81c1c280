"""The cards at a glance, as they look once cut."""

from collections.abc import Sequence
from math import ceil, sqrt

from generator.color import WHITE, Color
from generator.frame import Card, Frame, Item, Rect, Shape
from generator.layout.shapes import mix, rounded
from generator.layout.style import Style

_MOST_FRONTS = 54
_GAP = 12.0


def overview(cards: Sequence[Card], style: Style) -> Frame:
    """One of each front, or an even sample of a large deck, and then one of each back."""
    fronts: dict[tuple[str, str], Frame] = {}
    for card in cards:
        fronts.setdefault((card.kind, card.name), card.front)
    distinct = list(fronts.values())
    count = min(len(distinct), _MOST_FRONTS)
    sample = [distinct[index * (len(distinct) - 1) // max(1, count - 1)] for index in range(count)]
    frames = sample + list(dict.fromkeys(card.back for card in cards))
    return gallery(frames, ceil(len(frames) / ceil(sqrt(len(frames) / 2.4))), style)


def gallery(frames: Sequence[Frame], columns: int, style: Style) -> Frame:
    """Cards of one size in rows, on a table top."""
    width, height = frames[0].width + _GAP, frames[0].height + _GAP
    area = Rect(0, 0, columns * width + _GAP, ceil(len(frames) / columns) * height + _GAP)
    table_top = mix(style.color("line"), style.color("muted"), 0.15)
    items: list[Item] = [Shape(area.outline(), table_top)]
    for index, frame in enumerate(frames):
        row, column = divmod(index, columns)
        items.append(cut_out(frame).at(_GAP + column * width, _GAP + row * height))
    return Frame(area.width, area.height, items)


def cut_out(frame: Frame, edge: Color | None = None) -> Frame:
    """A card without its bleed, on white stock with rounded corners, outlined in `edge`."""
    shape = rounded(frame.box, 8)
    items: list[Item] = [Shape(shape, WHITE), frame.at(0, 0, clip=shape)]
    return Frame(frame.width, frame.height, [*items, Shape(shape, stroke=edge, line_width=0.6)])
