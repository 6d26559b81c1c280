"""Many games side by side, a turn at a time: turn up a dilemma, pick, vote, pay."""

from typing import NamedTuple

import numpy as np

from generator.games.jailbreak.picks import Wanted
from generator.games.jailbreak.rules import MOST_TRAILING
from generator.games.jailbreak.simulation import picking
from generator.games.jailbreak.simulation.bank import Bank
from generator.games.jailbreak.simulation.bots import Players, Question
from generator.games.jailbreak.simulation.cards import Cards
from generator.games.jailbreak.simulation.chance import Array, Dice, Pile
from generator.games.jailbreak.simulation.seats import alone, count, lowest, seat_numbers


class Turn(NamedTuple):
    card: Array
    roles: tuple[Array, Array, Array]  # who is active, the leader and last
    taking_part: Array
    cast: Array  # who chose to defect
    defected: Array  # the same, once forced votes are counted
    claims_by_rule: Array
    named: Array  # whom the card's pick rule asks for


class Batch:
    """Plays by the classic rules if `bonus`, what the lowest scorers get extra, is None."""

    def __init__(
        self, cards: Cards, bank: Bank, players: Players, bonus: int | None, dice: Dice
    ) -> None:
        seats, games = bank.job.shape
        self.cards, self.bank, self.players = cards, bank, players
        self.scores = np.zeros((seats, games), np.int32)
        self.resting = np.zeros((seats, games), bool)
        self._bonus, self._dice = bonus, dice
        self._deck = Pile(cards.deck, games, dice)
        self._sat_out = np.ones((seats, games), bool)
        self._active_seat = np.full(games, seats - 1, np.int8)
        self._seats = seat_numbers(seats)
        self._games = np.arange(games)

    def play_turn(self) -> Turn:
        active = self._pass_the_turn()
        card = self._turn_up(active)
        bottom = lowest(self.scores)
        last, trailing = alone(bottom), bottom & (count(bottom) <= MOST_TRAILING)
        roles = (active, alone(self.scores == self.scores.max(axis=0)), last)
        wants = self.cards.wants
        named = (
            wants[Wanted.SAT_OUT][card] & self._sat_out | wants[Wanted.LAST][card] & last
        ) & ~active
        by_rule = picking.claims_by_rule(active, self.cards.leaves_out_active[card], self.resting)
        taking_part, in_order = self._pick(card, active, by_rule, named)

        situation = self.cards.situation(card, roles, self.bank.job)
        cast = self.players.defections(Question(card, situation, taking_part, self.scores))
        defected = self.cards.obey(situation, cast) & taking_part
        self.players.remember(taking_part, defected)

        self._pay(card, in_order, situation, defected, trailing)
        self._sat_out = ~taking_part
        if self._bonus is not None:
            self.resting |= taking_part
            self.resting &= ~self.resting.all(axis=0)
        return Turn(card, roles, taking_part, cast, defected, by_rule, named)

    def _pass_the_turn(self) -> Array:
        """Passes it clockwise, unless the rules give it to the lowest scorer who is not resting."""
        seats = len(self.scores)
        steps = self._seats - self._active_seat - np.int8(1)
        steps += (steps < 0) * np.int8(seats)
        if self._bonus is not None:
            steps = (self.scores + self.resting * np.int32(1 << 24)) * seats + steps
        active = lowest(steps)
        self._active_seat = (active * self._seats).max(axis=0)
        return active

    def _turn_up(self, active: Array) -> Array:
        """A bot with a veto replaces a card that pays poorly, or that leaves it out."""
        card = self._draw(self._games)
        unwanted = self.cards.is_poor[card] | self.cards.leaves_out_active[card]
        vetoes = active & (self.bank.vetoes > 0) & unwanted
        self.bank.vetoes -= vetoes
        vetoing = np.flatnonzero(vetoes.any(axis=0))
        card[vetoing] = self._draw(vetoing)
        return card

    def _draw(self, games: Array) -> Array:
        self._deck.refill_where_empty()
        return self._deck.draw(games).astype(np.intp)

    def _pick(
        self, card: Array, active: Array, by_rule: Array, named: Array
    ) -> tuple[Array, list[Array]]:
        """A bot with a veto refuses an active player in bad standing; one at most each turn."""
        size = self.cards.participants[card]
        preferences = self.players.preferences(self.scores)
        claims = picking.with_preferences(by_rule, preferences, self._dice)
        taking_part, _ = picking.strongest(claims, named, size)

        has_stand_in = size + self.cards.leaves_out_active[card] < len(claims)
        distrusted = (self.players.in_bad_standing & active).any(axis=0)
        wary = (self.bank.vetoes > 0) & ~active & (distrusted & has_stand_in)
        refuses = picking.first(claims, wary & taking_part)
        self.bank.vetoes -= refuses
        return picking.strongest(claims * ~refuses, named & ~refuses, size)

    def _pay(
        self, card: Array, in_order: list[Array], situation: Array, defected: Array, trailing: Array
    ) -> None:
        size, defectors = self.cards.participants[card], count(defected)
        for place, seat_by_game in enumerate(in_order):
            games = np.flatnonzero(size > place)
            seats = seat_by_game[games].astype(np.intp)
            cells = seats * len(card) + games
            defects = defected.take(cells)
            points, typed = self.cards.rewards(
                card[games], situation.take(cells), defects, defectors[games] - defects
            )
            points += trailing.take(cells) * np.int32(self._bonus or 0)
            self.scores.ravel()[cells] += points
            self.bank.pay(games, seats, points, typed)
