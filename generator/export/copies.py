"""Finds the cards that differ only in the small number at their foot."""

from collections.abc import Hashable, Sequence
from functools import cache

from generator.frame import Card, Frame, Item, Placed
from generator.layout.emblems import card_number
from generator.layout.style import Style


def copies(cards: Sequence[Card], style: Style) -> list[list[Card]]:
    """Groups the cards by what is drawn, because two different cards may have one title."""
    known: dict[Hashable, int] = {}

    def drawing(frame: Frame, ignored: Sequence[Item] = ()) -> int:
        parts = tuple(part(item, ignored) for item in frame.items if item not in ignored)
        return known.setdefault(parts, len(known))

    def part(item: Item, ignored: Sequence[Item]) -> Hashable:
        if not isinstance(item, Placed):
            return item
        return shared(item.frame) if item.frame.shared else drawing(item.frame, ignored), item[1:]

    shared = cache(drawing)
    groups: dict[Hashable, list[Card]] = {}
    for card in cards:
        front = drawing(card.front, card_number(style, card.number))
        groups.setdefault((card.kind, front, card.back), []).append(card)
    return list(groups.values())
