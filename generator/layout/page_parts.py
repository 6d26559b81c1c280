"""What the full pages have in common: the table, the rulebooks and the report on a deck."""

from generator.frame import Item, Rect, Shape
from generator.layout.emblems import sunburst_panel, vote_emblem
from generator.layout.shapes import line, rounded
from generator.layout.style import Style
from generator.theory.payoffs import Vote

_STRIP = 19.0  # the height of the line under a masthead's title


def panel(style: Style, box: Rect, fill: str, outline: str, radius: float = 6) -> Shape:
    """Filled, or in low ink outlined."""
    if style.low_ink:
        return Shape(rounded(box, radius), stroke=style.color(outline), line_width=0.7)
    return Shape(rounded(box, radius), style.color(fill))


def heading_rule(style: Style, words_end: float, right: float, y: float) -> Shape:
    """The line that runs on from a heading to the edge of its column."""
    outline = line(min(words_end + 7, right), y, right, y)
    return Shape(outline, stroke=style.color("accent"), line_width=0.7 if style.low_ink else 2)


def heading(style: Style, words: str, box: Rect, size: float) -> list[Item]:
    """One line along the top of the box."""
    face, y = style.type("display", size), box.y + size / 2
    rule = heading_rule(style, box.x + face.width(words), box.right, y)
    return [*face.line(words, box.x, y, box.width), rule]


def masthead(style: Style, box: Rect, title: str, facts: str) -> list[Item]:
    """The title between the two votes' emblems, over a line of facts."""
    art = Rect(box.x + 4, box.y + 4, box.width - 8, box.height - 4 - _STRIP)
    x, y = art.center
    radius = min(art.height / 2 - 5, 28)
    items: list[Item] = [panel(style, box, "edge", "ink")]
    if not style.low_ink:
        items += sunburst_panel(style, art, "accent", (x, art.bottom + 30))
    items += vote_emblem(style, Vote.COOPERATE, art.x + radius + 10, y, radius)
    items += vote_emblem(style, Vote.DEFECT, art.right - radius - 10, y, radius)
    large = style.type("display", 28 if style.low_ink else 35, smallest=12, leading=1)
    items += large.within(title, art.inset(2 * radius + 27, 3), "center")
    small = style.type("label", 11, "on-edge")
    return items + small.line(facts, x, art.bottom + _STRIP / 2, art.width, "center")
