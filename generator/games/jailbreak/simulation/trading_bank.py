"""The tiles that are worked out for a deck, which players trade up as they go."""

from collections.abc import Mapping
from functools import cache

import numpy as np

from generator.games.jailbreak.simulation.bank import Bank, TileUse
from generator.games.jailbreak.simulation.chance import Array
from generator.games.jailbreak.supply import LARGE_VALUES, SMALL_VALUES, fewest_tiles


class TradingBank(Bank):
    """Everyone holds the fewest plain tiles that make their score, so only the largest run out.

    Traded tiles go under their piles, which changes nothing about what is on top.
    """

    def use(self, scores: Array) -> TileUse:
        values = sorted(self._supply)
        plain = scores - self._special_points
        hands = np.array([fewest_tiles(points, values) for points in range(plain.max() + 1)])
        held = dict(zip(values, hands[plain].sum(axis=0).T, strict=True))
        for value, specials in self._specials_held.items():
            held[value] = held[value] + specials
        # The other large tiles stand in for a pile that is empty.
        spare = [
            value * (self._supply[value] - held[value]) for value in values if value in LARGE_VALUES
        ]
        return TileUse(held, np.sum(spare, axis=0) < 0)

    def _choose(self, games: Array, owed: Array) -> Mapping[int, Array]:
        rest = owed % LARGE_VALUES[0]
        return {
            value: _small_tiles()[value].take(rest) * (pile.left[games] > 0)
            for value, pile in self._piles.items()
        }


@cache
def _small_tiles() -> dict[int, Array]:
    """For each small value, how many such tiles each sum below the first large value takes."""
    hands = [fewest_tiles(points, SMALL_VALUES) for points in range(LARGE_VALUES[0])]
    return dict(zip(SMALL_VALUES, np.array(hands, np.int8).T, strict=True))
