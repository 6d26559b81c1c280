"""Decides by simulation whether a deck is fair, with room to spare for the simulation's noise."""

from fractions import Fraction

from generator.games.jailbreak.balance import FAIR_BOT, FAIR_SEAT
from generator.games.jailbreak.deck import Deck
from generator.games.jailbreak.simulation.measure import measure

# Games to play, and how far inside its bounds every bot must then be: 3.5 standard errors and 0.02.
QUICK = (4_000, Fraction("0.12"))
THOROUGH = (16_000, Fraction("0.07"))
WORTH_A_CLOSER_LOOK = Fraction("0.07")


def shortfall(deck: Deck, seed: int) -> Fraction:
    """How far the first table that fails is from being clearly fair; 0 if none fails."""
    for players in deck.table_sizes:
        missed = _miss(deck, players, seed, *QUICK)
        if 0 < missed <= WORTH_A_CLOSER_LOOK:
            missed = _miss(deck, players, seed + 1, *THOROUGH)
        if missed > 0:
            return missed
    return Fraction(0)


def _miss(deck: Deck, players: int, seed: int, games: int, room: Fraction) -> Fraction:
    balance = measure(deck, players, games, seed)
    bots = (FAIR_BOT.overshoot(index.value) + room for index in balance.bots.values())
    return max(*bots, *(FAIR_SEAT.overshoot(index.value) for index in balance.seats))
