"""What one Jailbreak kit holds, as pictures for its rulebook."""

from collections.abc import Sequence
from functools import cache, partial

from generator.components.pieces import cut_out, fan, in_rows, pile
from generator.components.rulebook.figures import Exhibit, Numbered, components, exhibits, tabletop
from generator.components.rulebook.writer import Writer
from generator.frame import Card, Frame
from generator.games.jailbreak.deck import Deck, Dilemma, Tile
from generator.games.jailbreak.printing.cards import tile_fronts
from generator.layout.paginator import Block
from generator.layout.shapes import icon
from generator.looks.style import Style

_MOST_PILES_SHOWN = 6
_USUAL_TABLE = 6
_TILE_ENLARGEMENT = 1.4  # on the table, so that a tile can be read beside a card


class Contents:
    def __init__(self, deck: Deck, style: Style, cards: Sequence[Card]) -> None:
        playable = deck.playable(deck.players)
        self._piece = cache(partial(cut_out, style=style))
        fronts = zip((dilemma for _, dilemma in playable), cards, strict=False)
        self._fronts = {id(dilemma): card.front for dilemma, card in reversed(list(fronts))}
        self._back = self._piece(cards[0].back)
        self._votes = [card for card in cards if card.kind == "vote"]
        self.dilemmas = [dilemma for _, dilemma in playable]  # copies included
        self.blanks = cards[len(playable) + len(self._votes) :]
        self.vote_fronts = [self._piece(card.front) for card in self._votes[:2]] or [self._back] * 2
        self.tiles = {tile: self._piece(front) for tile, front in tile_fronts(deck, style).items()}
        self.table_sizes = deck.seated_sizes

    def front(self, dilemma: Dilemma) -> Frame:
        return self._piece(self._fronts[id(dilemma)])

    def in_the_box(self, writer: Writer) -> list[Block]:
        say, dilemmas = writer.say, fan([self._back, self.front(self.dilemmas[0])])
        shown = [Exhibit(dilemmas, say("dilemma-cards", count=len(self.dilemmas)))]
        if count := len(self._votes):
            note = say("vote-cards-note", pairs=count // 2)
            shown.append(Exhibit(fan(self.vote_fronts), say("vote-cards", count=count), note))
        if self.tiles:
            shown.append(self._tile_exhibit(writer))
        if self.blanks:
            name = say("rules.blanks", count=len(self.blanks))
            shown.append(Exhibit(self._piece(self.blanks[0].front), name))
        return components(writer, shown)

    def on_the_table(self, writer: Writer) -> Block:
        middle = [Numbered(pile(self._back), 2)]
        if piles := list(map(pile, self._one_of_each_value()[:_MOST_PILES_SHOWN])):
            middle.append(Numbered(in_rows([piles], _TILE_ENLARGEMENT), 3))
        seats = min(self.table_sizes, key=lambda size: abs(size - _USUAL_TABLE))
        return tabletop(writer, seats, Numbered(fan(self.vote_fronts), 1), middle)

    def through_a_turn(self, writer: Writer, card: Dilemma) -> list[Block]:
        ink = writer.style.colors["ink"]
        figures = [icon("user", 15 + 28 * seat, 15, 28, ink) for seat in range(card.participants)]
        shown = [
            Exhibit(self.front(card), writer.say("draw")),
            Exhibit(Frame(28 * card.participants + 2, 30, figures), writer.say("pick")),
            Exhibit(fan(self.vote_fronts), writer.say("vote")),
        ]
        if tiles := self._one_of_each_value()[:2]:
            shown.append(Exhibit(in_rows([tiles]), writer.say("score-tiles")))
        return exhibits(writer, shown, height=76)

    def _tile_exhibit(self, writer: Writer) -> Exhibit:
        def counted(key: str, tiles: Sequence[Tile]) -> str:
            return writer.say(key, count=sum(tile.count for tile in tiles)) if tiles else ""

        jobs, vetoes = [t for t in self.tiles if t.job], [t for t in self.tiles if t.veto]
        notes = filter(None, (counted("with-job", jobs), counted("with-veto", vetoes)))
        special = [self.tiles[tile] for tile in jobs[:1] + vetoes[:1]]
        picture = in_rows([row for row in (self._one_of_each_value()[:3], special) if row])
        name = counted("tiles", list(self.tiles))
        return Exhibit(picture, name, writer.say("rules.comma").join(notes))

    def _one_of_each_value(self) -> list[Frame]:
        """Takes a plain tile wherever there is one."""
        plain_last = sorted(self.tiles, key=lambda tile: not (tile.job or tile.veto))
        by_value = {tile.value: self.tiles[tile] for tile in plain_last}
        return [by_value[value] for value in sorted(by_value)]
