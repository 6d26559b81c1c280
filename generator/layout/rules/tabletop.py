"""The set-up diagram: a table from above, with players round it and pieces in the middle."""

from collections.abc import Sequence
from math import cos, radians, sin

from generator.frame import Frame, Item, Rect, Shape
from generator.layout.page_parts import panel
from generator.layout.rules.column import Column
from generator.layout.rules.flow import Block
from generator.layout.rules.pictures import fitted
from generator.layout.shapes import icon, mix, rounded, turned

_HEIGHT = 138.0
_SQUAREST = 0.5  # the most that the table's height may be of the column's width
_SEAT_ANGLES = {1: 0, 2: 62, 3: 47, 4: 36}  # between neighbours, by how many share an end
_SEAT = 27.0  # the room at either end of the table for whoever sits there


def tabletop(
    column: Column, seats: int, hand: tuple[Frame, int], middle: Sequence[tuple[Frame, int]]
) -> Block:
    """Each picture comes with the number of the step that lays it out, or with 0."""

    def draw(box: Rect) -> list[Item]:
        table = box.inset(_SEAT, max(3, (box.height - box.width * _SQUAREST) / 2))
        items = [*_table(column, table), *_players(column, table, seats, *hand)]
        return items + _middle(
            column, table.inset(table.height * 0.2 + 34, table.height * 0.2), middle
        )

    return Block(_HEIGHT, draw, space=8, stretch=40)


def _table(column: Column, table: Rect) -> list[Item]:
    style, radius = column.style, table.height / 2
    if style.low_ink:
        return [panel(column.style, table, "line", "ink", radius)]
    rim = mix(style.color("accent"), style.color("accent-tint"), 0.35)
    return [Shape(rounded(table, radius), style.color("accent-tint"), rim, 3)]


def _players(column: Column, table: Rect, seats: int, hand: Frame, step: int) -> list[Item]:
    """Half sit round each end of the table, with their cards in front of them."""
    (x, y), radius = table.center, table.height / 2
    scale = min(table.height * 0.2 / hand.height, 38 / hand.width)
    outside, inside = radius + 16, radius - hand.height * scale / 2 - 7
    items: list[Item] = []
    for side, count in ((-1, (seats + 1) // 2), (1, seats // 2)):
        pivot = x + side * (table.width / 2 - radius)
        for place in range(count):
            angle = (place - (count - 1) / 2) * _SEAT_ANGLES[count]
            across, down = side * cos(radians(angle)), sin(radians(angle))
            head = pivot + across * outside, y + down * outside
            items.append(icon("user", *head, 17, column.style.color("muted")))
            at = pivot + across * inside, y + down * inside
            items.append(turned(hand, *at, scale, side * (angle - 90)))
    return items + column.number_mark(step)(table.x + hand.height * scale + 18, y)


def _middle(column: Column, area: Rect, pictures: Sequence[tuple[Frame, int]]) -> list[Item]:
    """In a row, all at one scale."""
    gap, total = 9, sum(frame.width for frame, _ in pictures)
    gaps, tallest = gap * (len(pictures) - 1), max(frame.height for frame, _ in pictures)
    scale = min((area.width - gaps) / total, (area.height - 10) / tallest)
    x, y = area.center[0] + 4 - (total * scale + gaps) / 2, area.center[1] - 6
    items: list[Item] = []
    for frame, step in pictures:
        place = Rect(x, y - frame.height * scale / 2, frame.width * scale, frame.height * scale)
        items.append(fitted(frame, place, scale))
        if step:
            items += column.number_mark(step)(place.center[0], place.bottom + 11)
        x = place.right + gap
    return items
