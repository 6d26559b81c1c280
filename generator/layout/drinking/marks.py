"""What marks a playing card: its rank, its suit and the suit's colour."""

from collections.abc import Sequence

from generator.frame import Box, Color, Frame, Item, Shape
from generator.games.drinking.cards import Suit
from generator.layout.emblems import PANEL_RADIUS, front_panel
from generator.layout.shapes import icon, rounded
from generator.layout.style import Style
from generator.theory.payoffs import Vote

INDEX_WIDTH, INDEX_HEIGHT = 22.0, 35.0
VOTES = {False: Vote.COOPERATE, True: Vote.DEFECT}  # by whether the player snitches


def suit_color(style: Style, suit: Suit | None) -> Color:
    return style.color("red-suit" if suit and suit.red else "ink")


def suit_signs(style: Style, suits: Sequence[Suit], x: float, y: float, size: float) -> list[Item]:
    """In a row that starts at `x`, each `size` wide."""
    return [
        icon(suit, x + (place + 0.5) * size, y, size * 0.92, suit_color(style, suit))
        for place, suit in enumerate(suits)
    ]


def corner_indexes(style: Style, letter: str, suit: Suit | None) -> list[Item]:
    """Top left and bottom right, as on any playing card. A card with no suit has none."""
    if suit is None:
        return []
    panel, color = front_panel(style.card), suit_color(style, suit)
    x = INDEX_WIDTH / 2
    items = style.type("title", 15, color).line(letter, x, 11, INDEX_WIDTH - 5, "center")
    items.append(icon(suit, x, 25.5, 11.5, color))
    if not style.low_ink:
        tab = rounded(Box(0, 0, INDEX_WIDTH, INDEX_HEIGHT), PANEL_RADIUS - 1)
        items.insert(0, Shape(tab, style.color("paper")))
    index, inner = Frame(INDEX_WIDTH, INDEX_HEIGHT, items), panel.inset(2)
    return [
        index.at(inner.x, inner.y),
        index.at(inner.right - INDEX_WIDTH, inner.bottom - INDEX_HEIGHT, turn=180),
    ]
