"""What each penalty card is worth."""

from math import ceil
from typing import NamedTuple

from generator.games.drinking.cards import RANKS, CardName, Suit
from generator.games.drinking.game import DrinkingGame, Penalty, Values
from generator.looks.own_fields import OwnValues

CARDS_IN_A_MATCH = 3
_RANKS_TO_A_UNIT = {Values.FACE: 1, Values.HALF: 2, Values.LOW: 5}


class PenaltyCard(NamedTuple):
    rank: int
    suit: Suit
    amount: int
    label: str | None
    icon: str
    own: OwnValues = ()


def penalty_cards(game: DrinkingGame) -> list[PenaltyCard]:
    """The pile that one pack gives, suit by suit."""
    icon = game.unit_icon
    return [
        PenaltyCard(
            rank, suit, _amount(game, rank, entry), entry.label, entry.icon or icon, entry.own
        )
        for suit in game.suits.penalty
        for rank in RANKS
        if not (entry := _entry(game, rank, suit)).removed
    ]


def alike_penalties(game: DrinkingGame) -> list[tuple[PenaltyCard, list[Suit]]]:
    """Groups the cards of one rank that mean the same: the first of them, and all their suits."""
    groups: dict[tuple[object, ...], tuple[PenaltyCard, list[Suit]]] = {}
    for card in sorted(penalty_cards(game), key=lambda card: card.rank):
        meaning = card.rank, card.amount, card.label, card.icon
        groups.setdefault(meaning, (card, []))[1].append(card.suit)
    return list(groups.values())


def _entry(game: DrinkingGame, rank: int, suit: Suit) -> Penalty:
    entries = game.penalties
    return entries.get(CardName(rank, suit)) or entries.get(CardName(rank)) or Penalty()


def _amount(game: DrinkingGame, rank: int, entry: Penalty) -> int:
    if entry.amount is not None:
        return entry.amount
    if entry.label:
        return 1
    return ceil(rank / _RANKS_TO_A_UNIT[game.values])
