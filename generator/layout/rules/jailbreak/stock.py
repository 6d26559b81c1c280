"""What one Jailbreak kit holds, and so what its rulebook has to explain."""

from collections.abc import Sequence
from functools import cache

from generator.frame import Card, Frame
from generator.games.jailbreak.deck import Deck, Dilemma, Tile
from generator.games.jailbreak.supply import tiles_for
from generator.games.jailbreak.twists import Role
from generator.layout.jailbreak.tiles import tile_frame
from generator.layout.rules.pictures import piece
from generator.layout.style import Style


class Stock:
    def __init__(self, deck: Deck, style: Style, cards: Sequence[Card]) -> None:
        self.deck = deck
        playable = deck.playable(deck.players)
        self._numbers = {id(dilemma): number for number, dilemma in reversed(playable)}
        self._fronts = {card.number: card.front for card in cards}
        self.piece = cache(lambda frame: piece(frame, style))
        self.tile = cache(lambda tile: piece(tile_frame(tile, deck, style), style))
        self.dilemmas = [dilemma for _, dilemma in playable]  # copies included
        self.votes = [card for card in cards if card.kind == "vote"]
        self.blanks = cards[len(playable) + len(self.votes) :]
        self.dilemma_back = self.piece(cards[0].back)
        pair = [self.piece(card.front) for card in self.votes[:2]]
        self.vote_fronts = pair or [self.dilemma_back] * 2
        self.tiles = [tile for tile in tiles_for(deck) if tile.count]
        self.table_sizes = deck.seated_sizes
        self.twists = {twist for card in self.dilemmas for twist in card.twists}
        self.picks = {card.pick for card in self.dilemmas if card.pick}
        self.roles = {twist.who for twist in self.twists if isinstance(twist.who, Role)}
        named = [job for card in self.dilemmas for job in card.jobs]
        self.jobs = list(dict.fromkeys(named + [tile.job for tile in self.tiles if tile.job]))
        self.has_vetoes = any(tile.veto for tile in self.tiles)
        self.has_marked_rewards = any(
            reward.job for card in self.dilemmas for reward in card.cooperate + card.defect
        )

    def front(self, dilemma: Dilemma) -> Frame:
        return self.piece(self._fronts[self._numbers[id(dilemma)]])

    def piles(self) -> list[Tile]:
        """A tile of each value, plain if there is one."""
        plain_last = sorted(self.tiles, key=lambda tile: not (tile.job or tile.veto))
        by_value = {tile.value: tile for tile in plain_last}
        return [by_value[value] for value in sorted(by_value)]
