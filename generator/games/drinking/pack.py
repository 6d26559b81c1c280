"""Every card that a game needs, with its role."""

from itertools import cycle, islice
from math import ceil
from typing import NamedTuple

from generator.games.drinking.cards import JACK, QUEEN, RANKS, Suit
from generator.games.drinking.game import Decision, DrinkingGame, Variant
from generator.games.drinking.pairing import Seat, odd_seat, pairs
from generator.games.drinking.penalties import CARDS_IN_A_MATCH, PenaltyCard, penalty_cards


class PairingCard(NamedTuple):
    seat: Seat
    pair: int  # from 1
    partner: Seat | None  # none for the odd card


class DecisionCard(NamedTuple):
    rank: int
    suit: Suit | None

    @property
    def snitch(self) -> bool:
        """Odd ranks mean Snitch. A Jack is 11 and a Queen 12, so this serves them too."""
        return self.rank % 2 == 1


class SpareCard(NamedTuple):
    """A card that is out of play, and is printed only to complete the pack."""

    rank: int
    suit: Suit


PackCard = PairingCard | PenaltyCard | DecisionCard | SpareCard


def pack(game: DrinkingGame) -> list[PackCard]:
    """Lists the cards to print. With no player count, they make up an ordinary pack."""
    pairing, pile, decisions = pairing_cards(game), penalty_pile(game), decision_cards(game)
    in_play: list[PackCard] = [*pairing, *pile, *decisions]
    if game.players:
        return in_play
    used = {(c.seat.rank, c.seat.suit) for c in pairing} | {(c.rank, c.suit) for c in pile}
    used |= set(decisions)
    return in_play + [SpareCard(r, suit) for suit in Suit for r in RANKS if (r, suit) not in used]


def matches_at_once(game: DrinkingGame) -> int:
    return len(pairs(game)) if Variant.QUICK in game.variants else 1


def pairing_cards(game: DrinkingGame) -> list[PairingCard]:
    paired = pairs(game)
    cards = [
        PairingCard(seat, number, partner)
        for number, pair in enumerate(paired, start=1)
        for seat, partner in (pair, pair[::-1])
    ]
    odd = odd_seat(game)
    return [*cards, PairingCard(odd, len(paired) + 1, None)] if odd else cards


def penalty_packs(game: DrinkingGame) -> int:
    """Counts the copies of the pile needed. Whole copies keep each amount equally likely."""
    return ceil(CARDS_IN_A_MATCH * matches_at_once(game) / len(penalty_cards(game)))


def penalty_pile(game: DrinkingGame) -> list[PenaltyCard]:
    return penalty_cards(game) * penalty_packs(game)


def decision_cards(game: DrinkingGame) -> list[DecisionCard]:
    """Lists the decision suits, topped up until all who play at once can hold both kinds."""
    only_courts = game.decision is Decision.JACK_QUEEN and game.players
    ranks = (JACK, QUEEN) if only_courts else RANKS
    cards = [DecisionCard(rank, suit) for suit in game.suits.decision for rank in ranks]
    needed = 2 * matches_at_once(game)
    for snitch in (False, True):
        alike = [card for card in cards if card.snitch == snitch]
        models = alike or [DecisionCard(JACK if snitch else QUEEN, None)]
        cards += islice(cycle(models), max(0, needed - len(alike)))
    return cards
