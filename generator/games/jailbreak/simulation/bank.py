"""The piles of point tiles, and what the players have taken from them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from generator.games.jailbreak.deck import Tile
from generator.games.jailbreak.simulation.cards import NO_JOB
from generator.games.jailbreak.simulation.chance import Array, Dice, Pile


class Bank:
    def __init__(
        self, tiles: Sequence[Tile], jobs: Mapping[str, int], players: int, games: int, dice: Dice
    ) -> None:
        self.piles: dict[int, Pile] = {}  # by value, largest first
        for value in sorted({tile.value for tile in tiles}, reverse=True):
            alike = [tile for tile in tiles if tile.value == value]
            marks = [_mark(jobs.get(tile.job or "", NO_JOB), tile.veto) for tile in alike]
            self.piles[value] = Pile(np.repeat(marks, [t.count for t in alike]), games, dice)
        self.job = np.zeros((players, games), np.int16)
        self.vetoes = np.zeros((players, games), np.int16)
        # Whether someone has had to make change or write points down.
        self.ran_short = np.zeros(games, bool)
        self._job_tiles = sorted({(t.value, t.veto) for t in tiles if t.job}, reverse=True)

    def pay(self, games: Array, seats: Array, points: Array, typed: Array) -> None:
        """Pays one player in each of these games."""
        owed = points.copy()
        searches = self._search(games, owed, typed)
        for pile, counts in zip(self.piles.values(), self._choose(games, owed), strict=True):
            for drawn in range(counts.max(initial=0)):
                takers = np.flatnonzero(counts > drawn)
                self._receive(games[takers], seats[takers], pile.draw(games[takers]))
        # Taken last, so that the job on the card is the newest.
        for takers, marks in searches:
            self._receive(games[takers], seats[takers], marks)

    def _search(self, games: Array, owed: Array, typed: Array) -> list[tuple[Array, Array]]:
        """Takes the largest tile of each typed reward's job that fits, and lowers `owed` by it."""
        searches = []
        seekers = np.flatnonzero(typed != NO_JOB)
        for value, veto in self._job_tiles:
            if len(fits := np.flatnonzero(owed[seekers] >= value)):
                marks = _mark(typed[seekers[fits]], veto)
                found = self.piles[value].search(games[seekers[fits]], marks)
                owed[seekers[fits[found]]] -= value
                searches.append((seekers[fits[found]], marks[found]))
                seekers = np.delete(seekers, fits[found])
        return searches

    def _choose(self, games: Array, owed: Array) -> Array:
        """How many tiles to take from each pile: the largest first, unless that cannot add up."""
        counts = np.zeros((len(self.piles), len(games)), np.int32)
        rest = owed.copy()
        for row, (value, pile) in zip(counts, self.piles.items(), strict=True):
            row[:] = np.minimum(rest // value, pile.left[games])
            rest -= row * value
        stuck = np.flatnonzero(rest > 0)
        for taker in stuck[~self.ran_short[games[stuck]]].tolist():
            game, points = games.item(taker), owed.item(taker)
            piles = tuple((v, min(p.left.item(game), points // v)) for v, p in self.piles.items())
            if (exact := exact_tiles(points, piles)) is None:
                self.ran_short[game] = True
            else:
                counts[:, taker] = exact
        return counts

    def _receive(self, games: Array, seats: Array, marks: Array) -> None:
        special = np.flatnonzero(marks != 0)
        holders, (job, veto) = (seats[special], games[special]), divmod(marks[special], 2)
        self.job[holders] = np.where(job, job, self.job[holders])
        self.vetoes[holders] += veto


@lru_cache(maxsize=65536)
def exact_tiles(points: int, piles: tuple[tuple[int, int], ...]) -> tuple[int, ...] | None:
    """How many to take from each (value, tiles left) to make these points, if it can be done."""
    if not piles or points > sum(value * left for value, left in piles):
        return None if points else ()
    value, left = piles[0]
    for count in range(min(left, points // value), -1, -1):
        if (rest := exact_tiles(points - count * value, piles[1:])) is not None:
            return (count, *rest)
    return None


def _mark(job: Array | int, veto: bool) -> Array:
    """What is printed on a tile besides its value, as one number; 0 for nothing."""
    return np.asarray(job * 2 + veto)
