"""The head and the foot of the one-page table."""

from generator.frame import Box, Item
from generator.games.drinking import wording
from generator.layout.drinking.section import Section, Sheet
from generator.layout.emblems import sunburst_panel, vote_emblem
from generator.layout.shapes import icon
from generator.theory.payoffs import Vote

_STRIP = 19.0  # the height of the line under the title


def masthead(sheet: Sheet) -> Section:
    game, style = sheet.game, sheet.style
    facts = [wording.tagline(game), wording.players(game), *wording.variant_names(game)]

    def draw(box: Box) -> list[Item]:
        art = Box(box.x + 4, box.y + 4, box.width - 8, box.height - 4 - _STRIP)
        x, y = art.center
        radius = min(art.height / 2 - 5, 28)
        items: list[Item] = [sheet.panel(box, "edge", "ink")]
        if not style.low_ink:
            items += sunburst_panel(style, art, "accent", (x, art.bottom + 30))
        items += vote_emblem(style, Vote.COOPERATE, art.x + radius + 10, y, radius)
        items += vote_emblem(style, Vote.DEFECT, art.right - radius - 10, y, radius)
        title = style.type("display", 28 if style.low_ink else 35, smallest=12, leading=1)
        items += title.within(game.title, art.inset(2 * radius + 27, 3), "center")
        return items + style.type("label", 11, "on-edge").line(
            sheet.phrase("separator").join(facts), x, art.bottom + _STRIP / 2, art.width, "center"
        )

    return Section(26 + sheet.size * 4.6, draw, stretch=0.25)


def footer(sheet: Sheet, width: float) -> Section:
    """How the game ends, and the safety line."""
    game, style = sheet.game, sheet.style
    ending = sheet.type("body", "on-edge", -1).fit(wording.ending(game), width - 50)
    safety = sheet.type("strong", "on-edge").fit(wording.safety(game), width - 50)

    def draw(box: Box) -> list[Item]:
        items: list[Item] = [sheet.panel(box, "edge", "ink")]
        y = box.y + 6
        for name, block in (("flag-checkered", ending), ("heart", safety)):
            items.append(icon(name, box.x + 17, y + block.size / 2, 11, style.color("accent")))
            items += block.items(box.x + 30, y)
            y += block.height + 4
        return items

    return Section(ending.height + safety.height + 16, draw)
