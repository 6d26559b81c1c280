"""The rules that only some decks need. Each is printed only if this deck does."""

from generator.games.jailbreak.deck import Pick, Role
from generator.layout.jailbreak.rule_lines import PICK_ICONS, ROLE_ICONS
from generator.layout.jailbreak.tiles import VETO_ICON
from generator.layout.rules.column import Column
from generator.layout.rules.flow import Block
from generator.layout.rules.jailbreak.stock import Stock


def special_rules(column: Column, stock: Stock) -> list[Block]:
    """What the strip at the foot of a card can say."""
    entries = [
        column.entry(f"pick-{pick}", PICK_ICONS[pick]) for pick in Pick if pick in stock.picks
    ]
    if Role.LEADER in stock.roles:
        entries.append(column.entry("leader", ROLE_ICONS[Role.LEADER]))
    if Role.LAST in stock.roles:
        entries.append(column.entry("last", ROLE_ICONS[Role.LAST]))
    if any(twist.reward for twist in stock.twists):
        entries.append(column.entry("double", "calculator"))
    if any(twist.must for twist in stock.twists):
        entries.append(column.entry("must", "lock"))
    if any(card.note for card in stock.dilemmas):
        entries.append(column.entry("note", "circle-info"))
    if not entries:
        return []
    return column.section("special", column.text("special-text"), *entries)


def special_tiles(column: Column, stock: Stock) -> list[Block]:
    entries = []
    if stock.jobs:
        names = column.listed(stock.jobs)
        entries.append(column.entry("jobs", "id-badge", "jobs-named", jobs=names))
    if stock.has_marked_rewards:
        entries.append(column.entry("marked", "magnifying-glass"))
    if stock.has_vetoes:
        entries.append(column.entry("veto", VETO_ICON))
    return column.section("special-tiles", *entries)


def reminders(column: Column, stock: Stock) -> list[Block]:
    """The same in a line each, for the back page."""
    ranked = stock.roles - {Role.ACTIVE} or Pick.LAST_PLACE in stock.picks
    needed = (
        ("brief-ranks", ROLE_ICONS[Role.LEADER], ranked),
        ("brief-jobs", "id-badge", stock.jobs),
        ("brief-marked", "magnifying-glass", stock.has_marked_rewards),
        ("brief-veto", VETO_ICON, stock.has_vetoes),
    )
    return [block for key, name, wanted in needed if wanted for block in column.entry(key, name)]
