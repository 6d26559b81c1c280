"""Operations on sets of seats, each a mask with a row for each seat and a column for each game."""

import numpy as np

from generator.games.jailbreak.simulation.chance import Array


def count(seats: Array) -> Array:
    total: Array = seats.view(np.int8).sum(axis=0, dtype=np.int8)
    return total


def alone(seats: Array) -> Array:
    """The same seats, but nobody in a game where there are several."""
    single: Array = seats & (count(seats) == 1)
    return single


def lowest(scores: Array) -> Array:
    found: Array = scores == scores.min(axis=0)
    return found


def seat_numbers(players: int) -> Array:
    return np.arange(players, dtype=np.int8)[:, None]
