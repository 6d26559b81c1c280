"""Decides by simulation whether a deck is fair, with room to spare for the simulation's noise.

The simple bots play by the classic rules, under which a card's numbers count for most. The sharp
players play by the default rules. So a deck that passes suits both.
"""

from dataclasses import replace
from fractions import Fraction
from math import isqrt

from generator.games.jailbreak.deck import Deck, Variant
from generator.games.jailbreak.fairness import (
    FAIR_SEAT,
    FAIR_SHARP_SEAT,
    FAIR_TURNS,
    OPEN_GAME,
    Bounds,
)
from generator.games.jailbreak.simulation.measure import Simulator

# Games to play, and where every bot must then be: about four standard errors inside FAIR_BOT.
QUICK = (4_000, Bounds(Fraction("0.78"), Fraction("1.29")))
THOROUGH = (16_000, Bounds(Fraction("0.75"), Fraction("1.34")))
WORTH_A_CLOSER_LOOK = Fraction("0.06")
SHARP_GAMES = 1_500
SHARE_NOISE = Fraction("0.015")
# A seat's index is too noisy to prove fair in the time, so the mechanics that tilt seats are kept
# rare, and only a miss by more than this, over the square root of the games, counts against it.
SEAT_NOISE = 2


def shortfall(deck: Deck, seed: int) -> Fraction:
    """How far the first table that fails is from being clearly fair; 0 if none fails."""
    classic = Simulator(replace(deck, variants=(Variant.CLASSIC,)))
    for players in deck.table_sizes:
        missed = _bots_miss(classic, players, seed, *QUICK)
        if 0 < missed <= WORTH_A_CLOSER_LOOK:
            missed = _bots_miss(classic, players, seed + 1, *THOROUGH)
        if missed > 0:
            return missed
    default = Simulator(replace(deck, variants=()))
    misses = (_sharp_miss(default, players, seed) for players in deck.table_sizes)
    return next((missed for missed in misses if missed > 0), Fraction(0))


def _bots_miss(
    simulator: Simulator, players: int, seed: int, games: int, clearly_fair: Bounds
) -> Fraction:
    balance = simulator.measure(players, games, seed)
    bots = (clearly_fair.overshoot(index.value) for index in balance.bots.values())
    seats = max(FAIR_SEAT.overshoot(index.value) for index in balance.seats)
    return max(*bots, seats - Fraction(SEAT_NOISE, isqrt(games)))


def _sharp_miss(simulator: Simulator, players: int, seed: int) -> Fraction:
    found = simulator.suspense(players, SHARP_GAMES, seed)
    seats = max(FAIR_SHARP_SEAT.overshoot(index.value) for index in found.seats)
    return max(
        found.half_time_last_loses + SHARE_NOISE - OPEN_GAME.high,
        FAIR_TURNS.low + SHARE_NOISE - found.least_played_share,
        seats - Fraction(SEAT_NOISE, isqrt(SHARP_GAMES)),
    )
