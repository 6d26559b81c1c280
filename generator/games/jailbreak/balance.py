"""What it means for a deck to play fairly."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple


class Bot(StrEnum):
    ALWAYS_COOPERATE = "always-cooperate"
    ALWAYS_DEFECT = "always-defect"
    COIN_FLIP = "coin-flip"
    REPUTATION = "reputation"
    GRUDGER = "grudger"


class Partners(StrEnum):
    """How the active player chooses."""

    RANDOM = "random"
    REPUTATION = "reputation"  # those in good standing first


class Bounds(NamedTuple):
    low: Fraction
    high: Fraction

    def overshoot(self, value: Fraction) -> Fraction:
        """How far outside the value lies; negative inside."""
        return max(self.low - value, value - self.high)


FAIR_BOT = Bounds(Fraction("0.70"), Fraction("1.40"))
FAIR_SEAT = Bounds(Fraction("0.90"), Fraction("1.10"))
TOLERATED_SHORTAGE = Fraction(1, 1000)


class LossIndex(NamedTuple):
    """A bot's or a seat's share of the losses, over its fair share. Lower is stronger."""

    value: Fraction
    margin: float  # either way, with 95% confidence


@dataclass(frozen=True)
class Balance:
    """What happened in many games at one size of table."""

    players: int
    partners: Partners
    games: int
    bots: Mapping[Bot, LossIndex]
    seats: tuple[LossIndex, ...]
    games_short_of_tiles: int  # in which someone had to make change or write points down
    tiles_taken: Mapping[int, int]  # by value: the most, in 999 games of 1,000
