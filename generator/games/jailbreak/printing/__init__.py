"""Lays out Jailbreak's cards, tiles, rulebook and box."""

from collections.abc import Sequence

from generator.frame import Card
from generator.games.jailbreak.deck import Deck
from generator.games.jailbreak.supply import tiles_for
from generator.games.protocol import Printables, TileFace
from generator.layout.box.net import BoxSize
from generator.layout.box.panels import Panels
from generator.layout.jailbreak.cards import jailbreak_cards
from generator.layout.jailbreak.tiles import tile_frame
from generator.layout.rules.book import Manuscript
from generator.layout.rules.closing import Printing
from generator.layout.rules.jailbreak.manuscript import JailbreakRules
from generator.layout.style import Style
from generator.options import Options
from generator.progress import Progress


class JailbreakPrintables(Printables):
    def __init__(self, deck: Deck, style: Style, options: Options) -> None:
        self._deck, self._style, self._options = deck, style, options
        self.sheet_note = "" if deck.seed is None else deck.phrases("sheet.seed", seed=deck.seed)

    def cards(self, progress: Progress) -> list[Card]:
        return jailbreak_cards(self._deck, self._style, self._options.blanks, progress)

    def tiles(self) -> list[TileFace]:
        deck = self._deck
        return [
            TileFace(
                tile_frame(tile, deck, self._style),
                tile.count,
                tile.job or "",
                f"tiles-{tile.value}",
                deck.phrases("export.tiles", points=tile.value),
            )
            for tile in tiles_for(deck)
            if tile.count
        ]

    def document(self, part: str) -> None:
        return None

    def manuscript(self, cards: Sequence[Card], printing: Printing) -> Manuscript | None:
        if not self._deck.table_sizes:
            return None
        return JailbreakRules(self._deck, self._style, cards, printing)

    def box_panels(self, cards: Sequence[Card], size: BoxSize, boxes: int) -> Panels:
        return Panels(self._deck, cards, self._style, size, boxes)
