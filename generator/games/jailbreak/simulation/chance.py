"""Random numbers and shuffled piles."""

from collections.abc import Sequence
from math import prod
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]


class Dice:
    """Uses PCG64's raw output alone, because numpy promises to keep only that unchanged."""

    def __init__(self, *seed: int) -> None:
        self._source = np.random.PCG64(seed)

    def bits(self, *shape: int) -> Array:
        """32 random bits in each cell."""
        cells = prod(shape)
        raw = self._source.random_raw((cells + 1) // 2)
        return raw.astype("<u8", copy=False).view("<u4")[:cells].reshape(shape)

    def below(self, limits: Array) -> Array:
        rolls: Array = (self.bits(*limits.shape).astype(np.int64) * limits) >> 32
        return rolls


class Pile:
    """The same pile in every game. Drawing at random from it is as good as shuffling it first."""

    def __init__(self, items: Sequence[int] | Array, games: int, dice: Dice) -> None:
        self.size = len(items)
        self.left = np.full(games, self.size)
        # A row a game: the items still in the pile, then those taken.
        self._items = np.tile(np.asarray(items, np.int16), (games, 1))
        self._dice = dice

    def draw(self, games: Array) -> Array:
        return self._take(games, self._dice.below(self.left[games]))

    def search(self, games: Array, wanted: Array) -> Array:
        """Takes the wanted item in each of these games that still has one, and says which did."""
        matches = self._items[games] == wanted[:, None]
        places = matches.argmax(axis=1)
        found: Array = matches.any(axis=1) & (places < self.left[games])
        self._take(games[found], places[found])
        return found

    def refill_where_empty(self) -> None:
        self.left[self.left == 0] = self.size

    def _take(self, games: Array, places: Array) -> Array:
        self.left[games] = left = self.left[games] - 1
        items, row = self._items.ravel(), games * self.size
        chosen, last = row + places, row + left
        taken: Array = items[chosen]
        items[chosen] = items[last]
        items[last] = taken
        return taken
