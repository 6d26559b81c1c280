"""The one-page table's set-up, its steps and a bracket's order of matches."""

from math import ceil

from generator.frame import Item, Rect, Shape
from generator.games.drinking import wording
from generator.games.drinking.pairing import Match, matches
from generator.games.drinking.setup import set_up
from generator.layout.drinking.marks import suit_color, suit_signs
from generator.layout.drinking.section import GUTTER, Section, Sheet, cell
from generator.layout.page_parts import panel
from generator.layout.shapes import circle, line

_MOST_MATCHES_LISTED = 54


def setting_up(sheet: Sheet, width: float) -> Section:
    """A column for each role. Wordier ones are wider, so that all end about level."""
    passages, heading = set_up(sheet.game), sheet.type("title", larger=2)
    weights = [max(len(passage.text), 60) + 22 for passage in passages]
    widths = [(width - 2 * GUTTER) * weight / sum(weights) for weight in weights]
    blocks = [sheet.type().fit(p.text, w) for p, w in zip(passages, widths, strict=True)]
    sign = heading.size

    def draw(box: Rect) -> list[Item]:
        items: list[Item] = []
        x, middle = box.x, box.y + sign / 2
        for passage, block, suits in zip(passages, blocks, sheet.game.suits, strict=True):
            if items:
                divider = line(x - GUTTER / 2, box.y, x - GUTTER / 2, box.bottom)
                items.append(Shape(divider, stroke=sheet.style.color("line"), line_width=0.6))
            indent = len(suits) * sign + 4 * bool(suits)
            items += suit_signs(sheet.style, suits, x, middle, sign)
            items += heading.line(passage.heading, x + indent, middle, block.width - indent)
            items += block.items(x, box.y + sign + 4)
            x += block.width + GUTTER
        return items

    return Section(sign + 4 + max(block.height for block in blocks), draw)


def match_steps(sheet: Sheet, width: float) -> Section:
    style, steps = sheet.style, wording.steps(sheet.game)
    radius, heading = sheet.size * 0.75, sheet.type("title", larger=1)
    indent, below = 2 * radius + 6, heading.size + 2
    blocks = [sheet.type().fit(step.text, width - indent) for step in steps]
    text_height = sum(below + block.height for block in blocks)
    digits = sheet.type("display", "ink" if style.low_ink else "on-edge")

    def draw(box: Rect) -> list[Item]:
        space = (box.height - text_height) / (len(steps) - 1)
        items: list[Item] = []
        x, y = box.x + radius, box.y
        for number, (step, block) in enumerate(zip(steps, blocks, strict=True), start=1):
            following = y + below + block.height + space
            if number < len(steps):
                thread = line(x, y + radius, x, following + radius)
                items.append(Shape(thread, stroke=style.color("line"), line_width=1.2))
            disc = circle(x, y + radius, radius)
            items.append(Shape(disc, style.color("edge"), style.color("ink"), 0.7))
            items += digits.line(str(number), x, y + radius, align="center")
            items += heading.line(step.heading, box.x + indent, y + heading.size / 2, block.width)
            items += block.items(box.x + indent, y + below)
            y = following
        return items

    return Section(text_height + 6 * (len(steps) - 1), draw)


def match_order(sheet: Sheet, width: float) -> Section:
    """Every match, numbered. A very long list skips its middle, where the pattern is plain."""
    game, order = sheet.game, list(enumerate(matches(sheet.game), start=1))
    listed: list[tuple[int, Match] | None] = [*order] if game.players else [*order[:-1]]
    if len(listed) > _MOST_MATCHES_LISTED:
        listed[_MOST_MATCHES_LISTED // 2 + 2 : -3] = [None]
    many_packs = order[-1][1][0].pack > 1
    rows = ceil(len(listed) / (width // (sheet.size * (7.4 if many_packs else 6.4))))
    columns, grid_height = ceil(len(listed) / rows), rows * (sheet.size + 7) - 2
    key = "order-packs" if many_packs else None if game.players else "order-any"
    note = sheet.type(larger=-1).fit(sheet.phrase(key), width) if key else None

    def draw(box: Rect) -> list[Item]:
        items = note.items(box.x, box.y + grid_height + 4) if note else []
        for place, entry in enumerate(listed):
            chip = cell(box._replace(height=grid_height), columns, rows, place, gap=2)
            if entry:
                items += _match_chip(sheet, chip, *entry)
            else:
                items += sheet.type("label").within(sheet.phrase("and-so-on"), chip, "center")
        return items

    return Section(grid_height + (note.height + 4 if note else 0), draw)


def _match_chip(sheet: Sheet, box: Rect, number: int, match: Match) -> list[Item]:
    y, number_width = box.center[1], sheet.size * 1.3
    x, room = box.center[0] + number_width / 2 - 1, (box.width - number_width) / 2 - 3
    small = sheet.type("label", "muted", -2.5)
    first, second = (sheet.type("title", suit_color(sheet.style, seat.suit)) for seat in match)
    return [
        panel(sheet.style, box, "accent-tint", "line"),
        *small.line(str(number), box.x + number_width / 2 + 1, y, align="center"),
        *first.line(wording.seat_name(match[0]), x - 4.5, y, room, "right"),
        *small.line(sheet.phrase("versus"), x, y, align="center"),
        *second.line(wording.seat_name(match[1]), x + 4.5, y, room),
    ]
