"""The rules that only some decks need. Each is printed only if this deck does."""

from generator.games.jailbreak import wording
from generator.games.jailbreak.twists import Entry
from generator.layout.rules.column import Column
from generator.layout.rules.flow import Block
from generator.layout.rules.jailbreak.stock import Stock


def special_rules(column: Column, stock: Stock) -> list[Block]:
    entries = [_set(column, entry) for entry in wording.special_rules(stock.deck)]
    return column.section("special", column.text("special-text"), *entries) if entries else []


def special_tiles(column: Column, stock: Stock) -> list[Block]:
    entries = [_set(column, entry) for entry in wording.special_tiles(stock.deck)]
    return column.section("special-tiles", *entries)


def reminders(column: Column, stock: Stock) -> list[Block]:
    return [block for entry in wording.reminders(stock.deck) for block in _set(column, entry)]


def _set(column: Column, entry: Entry) -> list[Block]:
    return column.paragraph(entry.text, entry.lead, column.icon_mark(entry.icon))
