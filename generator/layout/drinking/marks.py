"""What marks a playing card: its rank, its suit and the suit's colour."""

from collections.abc import Sequence

from generator.color import Color
from generator.frame import Frame, Item, Placed, Rect, Shape
from generator.games.drinking.cards import Suit
from generator.layout.emblems import PANEL_RADIUS, front_panel
from generator.layout.shapes import icon, rounded
from generator.layout.style import Style
from generator.theory.payoffs import Vote
from generator.units import Size

_INDEX = Size(22, 35)
_SMALLEST_INDEX = 0.5  # of that, which keeps the rank above 7 pt
VOTES = {False: Vote.COOPERATE, True: Vote.DEFECT}  # by whether the player snitches


def suit_color(style: Style, suit: Suit | None) -> Color:
    return style.color("red-suit" if suit and suit.red else "ink")


def suit_signs(style: Style, suits: Sequence[Suit], x: float, y: float, size: float) -> list[Item]:
    """In a row that starts at `x`, each `size` wide."""
    return [
        icon(suit, x + (place + 0.5) * size, y, size * 0.92, suit_color(style, suit))
        for place, suit in enumerate(suits)
    ]


def index_size(style: Style) -> Size:
    """Smaller on a short card, so that it stays below the card's name."""
    height = front_panel(style.card).height * 0.155
    scale = min(1, max(_SMALLEST_INDEX, height / _INDEX.height))
    return Size(_INDEX.width * scale, _INDEX.height * scale)


def corner_indexes(style: Style, letter: str, suit: Suit | None) -> list[Item]:
    """Top left and bottom right, as on any playing card. A card with no suit has none."""
    if suit is None:
        return []
    color, x = suit_color(style, suit), _INDEX.width / 2
    items = style.type("title", 15, color).line(letter, x, 11, _INDEX.width - 5, "center")
    items.append(icon(suit, x, 25.5, 11.5, color))
    if not style.low_ink:
        tab = rounded(Rect(0, 0, *_INDEX), PANEL_RADIUS - 1)
        items.insert(0, Shape(tab, style.color("paper")))
    index, inner = Frame(*_INDEX, items), front_panel(style.card).inset(2)
    scale = index_size(style).width / _INDEX.width
    return [
        Placed(index, inner.x, inner.y, scale),
        Placed(index, inner.right, inner.bottom, scale, 180),
    ]
