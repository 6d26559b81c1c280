"""The printed cards of one drinking-game kit, by their role."""

from collections.abc import Sequence
from functools import cache

from generator.frame import Card, Frame
from generator.games.drinking.game import DrinkingGame
from generator.games.drinking.pack import DecisionCard, PackCard, PairingCard, SpareCard, pack
from generator.games.drinking.penalties import CARDS_IN_A_MATCH, PenaltyCard
from generator.layout.rules.pictures import piece
from generator.layout.style import Style


class Stock:
    def __init__(self, game: DrinkingGame, style: Style, cards: Sequence[Card]) -> None:
        self.game = game
        roles = pack(game)
        self._fronts = {role: card.front for role, card in zip(roles, cards, strict=False)}
        self.piece = cache(lambda frame: piece(frame, style))
        self.pairing = [card for card in roles if isinstance(card, PairingCard)]
        self.penalties = [card for card in roles if isinstance(card, PenaltyCard)]
        self.decisions = [card for card in roles if isinstance(card, DecisionCard)]
        self.spares = [card for card in roles if isinstance(card, SpareCard)]
        self.blanks = cards[len(roles) :]
        self.back = self.piece(cards[0].back)

    def front(self, card: PackCard) -> Frame:
        return self.piece(self._fronts[card])

    def decision_fronts(self) -> list[Frame]:
        """Keep Quiet, then Snitch."""
        firsts = {card.snitch: card for card in reversed(self.decisions)}
        return [self.front(firsts[snitch]) for snitch in (False, True)]

    def sample_deal(self) -> list[PenaltyCard]:
        """A low, a middling and a high penalty card, of three amounts if the pile has so many."""
        plain_last = sorted(self.penalties, key=lambda card: not card.label)
        by_amount = {card.amount: card for card in plain_last}
        if len(by_amount) < CARDS_IN_A_MATCH:
            cards = sorted(self.penalties, key=lambda card: card.amount)
            return [cards[0], cards[1], cards[-1]]
        cards = [by_amount[amount] for amount in sorted(by_amount)]
        start, step = len(cards) // 8, max(1, len(cards) // 6)
        return [cards[min(start + step * place, len(cards) - 1)] for place in (0, 1, 3)]
