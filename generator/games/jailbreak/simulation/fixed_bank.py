"""A deck's own tiles, which stay with whoever takes them."""

from collections.abc import Mapping, Sequence

import numpy as np

from generator.games.jailbreak.deck import Tile
from generator.games.jailbreak.simulation.bank import Bank, TileUse
from generator.games.jailbreak.simulation.chance import Array, Dice


class FixedBank(Bank):
    def __init__(
        self, tiles: Sequence[Tile], jobs: Mapping[str, int], players: int, games: int, dice: Dice
    ) -> None:
        super().__init__(tiles, jobs, players, games, dice)
        self._values = np.array(sorted(self._supply), np.int32)
        self._columns = {value: column for column, value in enumerate(sorted(self._supply))}
        full = np.array([self._supply[value] for value in self._columns], np.int16)
        self._left = np.tile(full, (games, 1))  # a row for each game, a column for each value
        self._ran_short = np.zeros(games, bool)

    def use(self, scores: Array) -> TileUse:
        held = {
            value: self._supply[value] - self._left[:, at] for value, at in self._columns.items()
        }
        return TileUse(held, self._ran_short)

    def _choose(self, games: Array, owed: Array) -> Mapping[int, Array]:
        """Takes the largest tiles first, unless that cannot add up and some other mix can."""
        for value, pile in self._piles.items():  # a typed reward may have taken from it
            self._left[games, self._columns[value]] = pile.left[games]
        before = self._left[games]
        after = before.copy()
        unpaid = self._take_largest(after, owed)
        if len(stuck := np.flatnonzero((unpaid > 0) & ~self._ran_short[games])):
            found, counts = exact_tiles(owed[stuck], self._values.tolist(), before[stuck])
            after[stuck[found]] = (before[stuck] - counts)[found]
            self._ran_short[games[stuck[~found]]] = True
        self._left[games] = after
        return {v: before[:, self._columns[v]] - after[:, self._columns[v]] for v in self._piles}

    def _take_largest(self, left: Array, owed: Array) -> Array:
        """Lowers `left`, and returns what stays unpaid. It visits only the values that fit."""
        unpaid = owed.copy()
        rows = np.arange(len(owed))
        columns = np.full(len(owed), len(self._values))
        smallest = (left > 0).argmax(axis=1) if left.size else columns  # that is not used up
        while len(rows):
            columns = np.minimum(columns, self._values.searchsorted(unpaid[rows], "right")) - 1
            fits = columns >= smallest[rows]
            rows, columns = rows[fits], columns[fits]
            taken = np.minimum(unpaid[rows] // self._values[columns], left[rows, columns])
            left[rows, columns] -= taken
            unpaid[rows] -= taken * self._values[columns]
        return unpaid


def exact_tiles(points: Array, values: Sequence[int], left: Array) -> tuple[Array, Array]:
    """Says for each row whether its tiles can make its points, and how many of each value do.

    `left` has a column for each of the rising `values`. The largest tiles are taken first.
    """
    most, (byte, bit) = int(points.max()), divmod(np.arange(len(points)), 8)
    usable = np.minimum(left.max(axis=0), most // np.array(values, int))
    piles = np.ascontiguousarray(left.T)
    tiles = [(at, piles[at] > copy) for at, count in enumerate(usable) for copy in range(count)]
    # sums[k][n] has a bit for each row, which says whether its k smallest tiles can make n points.
    sums = np.zeros((len(tiles) + 1, most + 1, byte[-1] + 1), np.uint8)
    sums[:, 0] = 0xFF
    for k, (column, present) in enumerate(tiles):
        value, sums[k + 1] = values[column], sums[k]
        sums[k + 1, value:] |= sums[k, :-value] & np.packbits(present, bitorder="little")
    found = sums[-1, points, byte] >> bit & 1 == 1
    owed, counts = points * found, np.zeros_like(left)
    for k, (column, present) in reversed(list(enumerate(tiles))):
        rows = np.flatnonzero(present & (owed >= values[column]))
        rests = (owed[rows] - values[column]) * sums.shape[2] + byte[rows]
        rows = rows[sums[k].take(rests) >> bit[rows] & 1 == 1]
        counts[rows, column] += 1
        owed[rows] -= values[column]
    return found, counts
