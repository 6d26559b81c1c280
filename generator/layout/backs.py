"""Card backs: cell bars on a brick wall.

A back has no border and looks the same upside down. The wall runs on from one card into the next,
whatever their kind, so neither duplex drift nor a slip of the knife can mark a card.
"""

from generator.color import WHITE
from generator.frame import Frame, Item, Rect, Shape
from generator.layout.shapes import circle, icon, line, mix, rounded
from generator.layout.style import Style
from generator.text.outline import Outline, Step, transformed

_BARS = 6
_COURSES = 14  # of bricks; even, so that the bond carries over to the next card
_RAIL = 0.115  # the height of each cross rail, as a share of the card's


def card_back(
    style: Style, label: str, emblem: str, wall: str = "accent", bent: bool = False
) -> Frame:
    """`emblem` must look the same upside down. `bent` bars hold a disc; straight ones, a plate."""
    items = cell_wall(style, wall, bent)
    items += _disc(style, label, emblem) if bent else _plate(style, label, emblem, wall)
    return style.card_frame(items, shared=True)


def cell_wall(style: Style, wall: str, bent: bool) -> list[Item]:
    return [*style.ground(wall), *_bricks(style, wall), *_bars(style, wall, bent)]


def _bricks(style: Style, wall: str) -> list[Item]:
    if style.low_ink:
        return []
    card, area = style.card, style.card.inset(-style.bleed - 1)
    height, length = card.height / _COURSES, card.width / (_BARS / 2)
    extra = int(style.bleed / height) + 1
    joints: list[Step] = []
    for course in range(-extra, _COURSES + extra + 1):
        top = (course - 0.5) * height
        joints += line(area.x, top, area.right, top)
        for brick in range(-extra, _BARS // 2 + extra):
            x = (brick + course % 2 / 2) * length
            joints += line(x, top, x, top + height)
    mortar = mix(style.color(wall), WHITE, 0.3)
    return [Shape(tuple(joints), stroke=mortar, line_width=1.3)]


def _bars(style: Style, wall: str, bent: bool) -> list[Item]:
    card, area = style.card, style.card.inset(-style.bleed - 1)
    pitch, rail = card.width / _BARS, card.height * _RAIL
    extra = int(style.bleed / pitch) + 1
    columns = [(bar + 0.5) * pitch for bar in range(-extra, _BARS + extra)]
    heights = (rail, card.height - rail)
    rivets = tuple(step for x in columns for y in heights for step in circle(x, y, 1.7))
    ink = style.color("ink")

    def bars(shift: float = 0) -> Outline:
        uprights = tuple(step for x in columns for step in _bar(card, area, x, bent))
        return transformed(uprights, 1, shift, 0)

    if style.low_ink:
        rails = [Rect(area.x, y - 4, area.width, 8).outline() for y in heights]
        return [
            Shape(bars(-2.2) + bars(2.2), stroke=style.color("muted"), line_width=0.35),
            *(Shape(outline, WHITE, ink, 0.35) for outline in rails),
            Shape(rivets, stroke=ink, line_width=0.35),
        ]
    return [
        Shape(bars(), stroke=ink, line_width=7),
        Shape(bars(), stroke=mix(ink, WHITE, 0.25), line_width=1.4),
        *(Shape(Rect(area.x, y - 5, area.width, 10).outline(), ink) for y in heights),
        Shape(rivets, style.color(wall)),
    ]


def _bar(card: Rect, area: Rect, x: float, bent: bool) -> Outline:
    """One upright. When `bent`, the four in the middle are forced apart between the rails."""
    middle_x, middle = card.center
    distance = abs(x - middle_x) / card.width
    if not bent or distance > 0.3:
        return line(x, area.y, x, area.bottom)
    bulge = middle_x + card.width * (0.3 + distance * 0.22) * (1 if x > middle_x else -1)
    reach = card.height * (0.5 - _RAIL)
    top, bottom, ease = middle - reach, middle + reach, reach * 0.45
    return (
        ("m", (x, area.y)),
        ("l", (x, top)),
        ("c", (x, top + ease, bulge, middle - ease, bulge, middle)),
        ("c", (bulge, middle + ease, x, bottom - ease, x, bottom)),
        ("l", (x, area.bottom)),
    )


def _disc(style: Style, label: str, emblem: str) -> list[Item]:
    x, y = style.card.center
    radius, ink = min(style.card.width, style.card.height) * 0.262, style.color("ink")
    return [
        Shape(circle(x, y, radius), style.color("paper"), ink, 0.8 if style.low_ink else 2),
        icon(emblem, x, y, radius * 0.56, style.color("accent" if style.low_ink else "ink")),
        *_both_ways_up(style, label, "ink", radius * 0.5, radius * 1.42),
    ]


def _plate(style: Style, label: str, emblem: str, wall: str) -> list[Item]:
    x, y = style.card.center
    side = min(style.card.width, style.card.height) * 0.62
    plate = Rect(x - side / 2, y - side * 0.58, side, side * 1.16)
    ink, trim = style.color("ink"), style.color(wall)
    items: list[Item] = [Shape(rounded(plate, 9), style.color("edge"), ink, 0.8)]
    if not style.low_ink:
        items.append(Shape(rounded(plate.inset(4.5), 5), stroke=trim, line_width=1))
    items.append(icon(emblem, x, y, side * (0.3 if style.low_ink else 0.42), trim))
    return items + _both_ways_up(style, label, "on-edge", side * 0.375, side * 0.8)


def _both_ways_up(style: Style, label: str, color: str, offset: float, width: float) -> list[Item]:
    x, y = style.card.center
    box = Rect(x - width / 2, y + offset - 10, width, 20)
    size = 14 if style.low_ink else 18
    words = style.type("display", size, color, leading=1).within(label, box, "center")
    half = Frame(style.card.width, style.card.height, words)
    return [half.at(0, 0), half.at(0, 0, turn=180)]
