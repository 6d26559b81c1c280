"""How the five bots vote, and what they remember. A set of seats is a byte, a bit for each."""

import numpy as np

from generator.games.jailbreak.balance import Bot
from generator.games.jailbreak.simulation.chance import Array, Dice


class Bots:
    def __init__(self, players: int, games: int, dice: Dice) -> None:
        kinds = dice.below(np.full((players, games), len(Bot)))
        self.seated = {bot: kinds == number for number, bot in enumerate(Bot)}
        self.in_bad_standing = np.zeros((players, games), bool)
        self._grudges = np.zeros((players, games), np.uint8)
        self._seat_bit = (1 << np.arange(players, dtype=np.uint8))[:, None]
        self._dice = dice

    def defections(self, taking_part: Array) -> Array:
        heads = self._dice.bits(taking_part.shape[1]).astype(np.uint8) & self._seat_bit != 0
        wronged = self._grudges & self._as_set(taking_part) != 0
        defects: Array = (
            self.seated[Bot.ALWAYS_DEFECT]
            | self.seated[Bot.COIN_FLIP] & heads
            | self.seated[Bot.REPUTATION] & self._has_bad_partner(taking_part)
            | self.seated[Bot.GRUDGER] & wronged
        )
        return defects

    def remember(self, taking_part: Array, defected: Array) -> None:
        unprovoked = defected & ~self._has_bad_partner(taking_part)
        cooperated = taking_part & ~defected
        self.in_bad_standing = (self.in_bad_standing | unprovoked) & ~cooperated
        self._grudges |= (self._as_set(defected) & ~self._seat_bit) * taking_part

    def _has_bad_partner(self, taking_part: Array) -> Array:
        found: Array = self._as_set(taking_part & self.in_bad_standing) & ~self._seat_bit != 0
        return found

    def _as_set(self, seats: Array) -> Array:
        as_bits: Array = np.bitwise_or.reduce(seats * self._seat_bit)
        return as_bits
