"""Decides by simulation whether a deck is fair, with room to spare for the simulation's noise."""

from fractions import Fraction
from math import isqrt

from generator.games.jailbreak.balance import FAIR_SEAT, Bounds
from generator.games.jailbreak.deck import Deck
from generator.games.jailbreak.simulation.measure import Simulator

# Games to play, and where every bot must then be: about four standard errors inside FAIR_BOT.
QUICK = (4_000, Bounds(Fraction("0.78"), Fraction("1.29")))
THOROUGH = (16_000, Bounds(Fraction("0.75"), Fraction("1.34")))
# A seat's index is too noisy to prove fair in the time, so the mechanics that tilt seats are kept
# rare, and only a miss by more than this, over the square root of the games, counts against it.
SEAT_NOISE = 2
WORTH_A_CLOSER_LOOK = Fraction("0.06")


def shortfall(deck: Deck, seed: int) -> Fraction:
    """How far the first table that fails is from being clearly fair; 0 if none fails."""
    simulator = Simulator(deck)
    for players in deck.table_sizes:
        missed = _miss(simulator, players, seed, *QUICK)
        if 0 < missed <= WORTH_A_CLOSER_LOOK:
            missed = _miss(simulator, players, seed + 1, *THOROUGH)
        if missed > 0:
            return missed
    return Fraction(0)


def _miss(
    simulator: Simulator, players: int, seed: int, games: int, clearly_fair: Bounds
) -> Fraction:
    balance = simulator.measure(players, games, seed)
    bots = (clearly_fair.overshoot(index.value) for index in balance.bots.values())
    seats = max(FAIR_SEAT.overshoot(index.value) for index in balance.seats)
    return max(*bots, seats - Fraction(SEAT_NOISE, isqrt(games)))
