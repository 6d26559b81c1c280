"""The marks of the two votes, the same in both games: a colour, an icon and a shape."""

from generator.color import WHITE, Color
from generator.frame import Item, Rect, Shape
from generator.layout.shapes import circle, clipped, icon, mix, polygon, rays, rounded
from generator.layout.style import Style
from generator.text.outline import Outline
from generator.theory.payoffs import Vote

VOTE_ICONS = {Vote.COOPERATE: "handshake", Vote.DEFECT: "user-secret"}
PANEL_INSET = 7.0  # the width of the edge colour round a card's front
PANEL_RADIUS = 6.0


def vote_shape(vote: Vote, x: float, y: float, radius: float) -> Outline:
    """Round for cooperating and six-sided for defecting, so that they differ without colour."""
    return circle(x, y, radius) if vote is Vote.COOPERATE else polygon(x, y, radius * 1.1, 6)


def vote_emblem(style: Style, vote: Vote, x: float, y: float, radius: float) -> list[Item]:
    color = style.color(vote)
    size = radius * (1.42 if vote is Vote.COOPERATE else 1.22)
    return [
        Shape(vote_shape(vote, x, y, radius), style.color("paper"), color, radius / 18),
        icon(VOTE_ICONS[vote], x, y, size, color),
    ]


def sunburst_panel(
    style: Style,
    box: Rect,
    color: str | Color,
    center: tuple[float, float],
    glow: float = 0.22,
    bottom_radius: float = PANEL_RADIUS,
) -> list[Item]:
    """A rounded panel of one colour, with paler rays spreading from `center`."""
    outline, ground = rounded(box, PANEL_RADIUS, bottom_radius), style.color(color)
    burst = Shape(rays(*center, box.width + box.height, 18), mix(ground, WHITE, glow))
    return [Shape(outline, ground), clipped(burst, outline)]


def card_number(style: Style, number: int) -> list[Item]:
    """At the foot of the card, on the edge colour."""
    card = style.card
    return style.type("label", 7, "on-edge").line(
        f"{number:02}", card.right - 12, footer_middle(card), align="right"
    )


def front_panel(card: Rect) -> Rect:
    """The part of a front inside the edge colour, above the footer."""
    return Rect(PANEL_INSET, PANEL_INSET, card.width - 2 * PANEL_INSET, card.height - 27.5)


def footer_middle(card: Rect) -> float:
    return card.bottom - 13.4
