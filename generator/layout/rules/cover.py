"""A rulebook's front page, and the banner on its back."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.diagnostics import shorten
from generator.frame import Frame, Item, Rect, Shape
from generator.layout.emblems import sunburst_panel, vote_emblem
from generator.layout.page_parts import panel
from generator.layout.rules.column import Column, capitals, wrapped
from generator.layout.rules.flow import Block
from generator.layout.rules.pictures import fan, fitted
from generator.layout.shapes import line
from generator.theory.payoffs import Vote

_LONGEST_TITLE = 90
_FOOT = 122.0  # the height of the words under the picture


class Cover(NamedTuple):
    title: str
    tagline: str
    pitch: str
    facts: Sequence[str]
    cards: Sequence[Frame]  # fanned, with the middle one on top


def front_cover(column: Column, cover: Cover, box: Rect) -> list[Item]:
    style = column.style
    art = Rect(box.x + 8, box.y + 8, box.width - 16, box.height - 8 - _FOOT)
    head = Rect(art.x + 14, art.y + art.height * 0.05, art.width - 28, art.height * 0.4)
    hand = Rect(art.x + 4, head.bottom, art.width - 8, art.bottom - head.bottom - 16)
    items: list[Item] = [panel(column.style, box, "edge", "ink", 12)]
    if style.low_ink:
        rule = line(art.x + 14, art.bottom, art.right - 14, art.bottom)
        items.append(Shape(rule, stroke=style.color("accent"), line_width=1.5))
    else:
        items += sunburst_panel(style, art, "accent", hand.center, glow=0.26)
    items += _title(column, cover, head)
    items.append(fitted(fan(cover.cards, spread=1, angle=8), hand, largest=2))
    foot = Rect(art.x + 14, art.bottom + 10, art.width - 28, _FOOT - 46)
    items += style.type("body", 12, "on-edge", 10, 1.35).within(cover.pitch, foot, "center")
    facts = style.type("title", 13, "ink" if style.low_ink else "accent", 10)
    words = column.say("rules.separator").join(cover.facts)
    return items + facts.line(words, box.center[0], box.bottom - 22, foot.width, "center")


def _title(column: Column, cover: Cover, box: Rect) -> list[Item]:
    style = column.style
    tagline = wrapped(style.type("title", 16, smallest=16), cover.tagline, box.width, even=True)
    large = style.type("display", 44 if style.low_ink else 58, smallest=12, leading=1)
    title = capitals(large, shorten(cover.title, _LONGEST_TITLE))
    name = large.try_fit(title, box.width, box.height - tagline.height - 14, even=True)
    if name.overflow > 1:
        name = wrapped(style.type("display", 16, smallest=16), title, box.width, even=True)
    top = box.center[1] - (name.height + 6 + tagline.height) / 2
    return name.items(box.x, top, "center") + tagline.items(box.x, top + name.height + 6, "center")


def banner(column: Column, key: str) -> Block:
    """A section's heading, between the two votes' emblems."""
    style, name = column.style, column.say(key)

    def draw(box: Rect) -> list[Item]:
        (x, y), radius = box.center, box.height / 2 - 5
        items: list[Item] = [panel(column.style, box, "accent", "ink")]
        if not style.low_ink:
            items = sunburst_panel(style, box, "accent", (x, box.bottom + 30))
        items += vote_emblem(style, Vote.COOPERATE, box.x + radius + 8, y, radius)
        items += vote_emblem(style, Vote.DEFECT, box.right - radius - 8, y, radius)
        words = style.type("display", 20, smallest=10)
        return items + words.line(
            capitals(words, name), x, y, box.width - 4 * radius - 32, "center"
        )

    return Block(36, draw, stretch=6, keep=True, bookmark=name)
