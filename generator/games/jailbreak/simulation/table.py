"""A turn of Jailbreak: turn up a dilemma, pick, vote, pay."""

from typing import NamedTuple

import numpy as np

from generator.games.jailbreak.balance import Partners
from generator.games.jailbreak.picks import Wanted
from generator.games.jailbreak.simulation.bank import Bank
from generator.games.jailbreak.simulation.bots import Bots
from generator.games.jailbreak.simulation.cards import Cards
from generator.games.jailbreak.simulation.chance import Array, Dice, Pile

# The seats with the highest claims take part. A claim's lowest bits are its seat, those above
# them are chance, and these three outrank chance.
_SEAT_BITS = np.uint32(0b111)
_TRUSTED, _NAMED_BY_CARD, _ACTIVE = (np.uint32(1 << bit) for bit in (29, 30, 31))


class Turn(NamedTuple):
    card: Array
    taking_part: Array
    defected: Array


class Table:
    def __init__(self, cards: Cards, bank: Bank, partners: Partners, dice: Dice) -> None:
        players, games = bank.job.shape
        self.bank = bank
        self.bots = Bots(players, games, dice)
        self.scores = np.zeros((players, games), np.int32)
        self._cards, self._partners, self._dice = cards, partners, dice
        self._deck = Pile(cards.deck, games, dice)
        self._rested = np.ones((players, games), bool)
        self._seats = np.arange(players, dtype=np.uint32)[:, None]
        self._games = np.arange(games)

    def play_turn(self, active: int) -> Turn:
        card = self._turn_up(active)
        leader = _alone(self.scores == self.scores.max(axis=0))
        last = _alone(self.scores == self.scores.min(axis=0))
        taking_part, in_order = self._pick(card, active, last)
        roles = (self._seats == active, leader, last)
        situation = self._cards.situation(card, roles, self.bank.job)
        defected = self._cards.obey(situation, self.bots.defections(taking_part)) & taking_part
        self.bots.remember(taking_part, defected)
        self._rested = ~taking_part
        self._pay(card, in_order, situation, defected)
        return Turn(card, taking_part, defected)

    def _turn_up(self, active: int) -> Array:
        """A bot with a veto replaces a card that pays poorly, or that leaves it out."""
        card = self._draw(self._games)
        unwanted = self._cards.is_poor[card] | self._cards.leaves_out_active[card]
        vetoing = np.flatnonzero(unwanted & (self.bank.vetoes[active] > 0))
        self.bank.vetoes[active, vetoing] -= 1
        card[vetoing] = self._draw(vetoing)
        return card

    def _draw(self, games: Array) -> Array:
        self._deck.refill_where_empty()
        return self._deck.draw(games).astype(np.intp)

    def _pick(self, card: Array, active: int, last: Array) -> tuple[Array, list[Array]]:
        """A bot with a veto refuses an active player in bad standing; one at most each turn."""
        size = self._cards.participants[card]
        wants, left_out = self._cards.wants, self._cards.leaves_out_active[card]
        named = wants[Wanted.RESTED][card] & self._rested | wants[Wanted.LAST][card] & last
        named[active] = False
        claims = self._claims()
        claims[active] = (_ACTIVE | active) * ~left_out
        taking_part, _ = _strongest(claims, named, size)

        has_stand_in = size + left_out < len(claims)
        wary = (self.bank.vetoes > 0) & (self.bots.in_bad_standing[active] & has_stand_in)
        wary[active] = False
        refuses = _first(claims, wary & taking_part)
        self.bank.vetoes -= refuses
        return _strongest(claims * ~refuses, named & ~refuses, size)

    def _claims(self) -> Array:
        claims: Array = (self._dice.bits(*self.scores.shape) >> 4 | 1 << 28) & ~_SEAT_BITS
        if self._partners is Partners.REPUTATION:
            claims |= _TRUSTED * ~self.bots.in_bad_standing
        claims |= self._seats
        return claims

    def _pay(self, card: Array, in_order: list[Array], situation: Array, defected: Array) -> None:
        size, defectors = self._cards.participants[card], _count(defected)
        for place, seat_by_game in enumerate(in_order):
            games = np.flatnonzero(size > place)
            seats = seat_by_game[games].astype(np.intp)
            cells = seats * len(card) + games
            defects = defected.take(cells)
            points, typed = self._cards.rewards(
                card[games], situation.take(cells), defects, defectors[games] - defects
            )
            self.scores.ravel()[cells] += points
            self.bank.pay(games, seats, points, typed)


def _strongest(claims: Array, named: Array, size: Array) -> tuple[Array, list[Array]]:
    """Who takes part, one of the named among them; and their seats, from the first picked."""
    claims = claims | _NAMED_BY_CARD * _first(claims, named)
    taking_part, in_order = np.zeros(claims.shape, bool), []
    for place in range(size.max()):
        highest = (claims * ~taking_part).max(axis=0)
        taking_part |= (claims == highest) & (size > place)
        in_order.append(highest & _SEAT_BITS)
    return taking_part, in_order


def _first(claims: Array, among: Array) -> Array:
    first: Array = among & (claims == (claims * among).max(axis=0))
    return first


def _alone(seats: Array) -> Array:
    alone: Array = seats & (_count(seats) == 1)
    return alone


def _count(seats: Array) -> Array:
    count: Array = seats.view(np.int8).sum(axis=0, dtype=np.int8)
    return count
