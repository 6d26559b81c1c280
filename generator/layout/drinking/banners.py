"""The head and the foot of the one-page table."""

from generator.frame import Item, Rect
from generator.games.drinking import wording
from generator.layout.drinking.section import Section, Sheet
from generator.layout.page_parts import masthead, panel
from generator.layout.shapes import icon


def header(sheet: Sheet) -> Section:
    game = sheet.game
    facts = [wording.tagline(game), wording.players(game), *wording.variant_names(game)]
    strip = sheet.phrase("separator").join(facts)
    height = 26 + sheet.size * 4.6
    return Section(height, lambda box: masthead(sheet.style, box, game.title, strip), stretch=0.25)


def footer(sheet: Sheet, width: float) -> Section:
    """How the game ends, and the safety line."""
    game, style = sheet.game, sheet.style
    ending = sheet.type("body", "on-edge", -1).fit(wording.ending(game), width - 50)
    safety = sheet.type("strong", "on-edge").fit(wording.safety(game), width - 50)

    def draw(box: Rect) -> list[Item]:
        items: list[Item] = [panel(sheet.style, box, "edge", "ink")]
        y = box.y + 6
        for name, block in (("flag-checkered", ending), ("heart", safety)):
            items.append(icon(name, box.x + 17, y + block.size / 2, 11, style.color("accent")))
            items += block.items(box.x + 30, y)
            y += block.height + 4
        return items

    return Section(ending.height + safety.height + 16, draw)
