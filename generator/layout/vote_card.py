"""The front of a card that casts a secret vote, in either game."""

from generator.color import WHITE
from generator.frame import Item, Placed, Rect, Shape
from generator.layout.emblems import (
    PANEL_RADIUS,
    VOTE_ICONS,
    front_panel,
    sunburst_panel,
    vote_emblem,
    vote_shape,
)
from generator.layout.shapes import icon, mix, rounded
from generator.layout.style import Style
from generator.theory.payoffs import Vote


def vote_art(style: Style, vote: Vote, name: str, motto: str, corners: bool = True) -> Placed:
    """Both votes have the same edges and about the same weight of ink, as paper shows through."""
    panel, color = front_panel(style.card), style.color(vote)
    x, y = panel.center[0], panel.y + panel.height * 0.39
    radius = min(panel.width * 0.3, panel.height * 0.23)
    words_color = color if style.low_ink else WHITE
    items: list[Item] = style.ground()
    if style.low_ink:
        items.append(Shape(rounded(panel, PANEL_RADIUS), stroke=color, line_width=0.8))
        items.append(Shape(vote_shape(vote, x, y, radius), stroke=color, line_width=0.6))
        items += vote_emblem(style, vote, x, y, radius * 0.66)
    else:
        items += sunburst_panel(style, panel, vote, (x, y), glow=0.1)
        halo = mix(color, style.color("edge"), 0.55)
        items.append(Shape(vote_shape(vote, x, y, radius + 6), halo))
        items += vote_emblem(style, vote, x, y, radius)
    if corners:  # to tell the two apart when fanned in either hand
        for corner in (panel.x + 14, panel.right - 14):
            items.append(icon(VOTE_ICONS[vote], corner, panel.y + 14, 14, words_color))
    top = panel.y + panel.height * 0.68
    name_box = Rect(panel.x + 8, top, panel.width - 16, panel.height * 0.16)
    motto_box = name_box._replace(y=name_box.bottom - 2, height=panel.height * 0.12)
    large = style.type("display", 19 if style.low_ink else 23, words_color, 11, leading=1)
    items += large.within(name, name_box, "center")
    items += style.type("label", 11, words_color).within(motto, motto_box, "center", "top")
    return style.art(items)
