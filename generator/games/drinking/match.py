"""Works out what each player takes and hands out in one match."""

from typing import NamedTuple

from generator.games.drinking.game import DrinkingGame
from generator.games.drinking.outcomes import Position


class Hand(NamedTuple):
    card: int  # the amount on the player's penalty card
    snitches: bool


class Result(NamedTuple):
    position: Position
    takes: int  # with the cap applied
    gives: int  # to hand out; each receiver's cap may swallow some


def settle(game: DrinkingGame, first: Hand, second: Hand, middle: int) -> tuple[Result, Result]:
    def result(mine: Hand, theirs: Hand) -> Result:
        position = Position.of(mine.snitches, theirs.snitches)
        takes, gives = (part.amount(mine.card, theirs.card, middle) for part in matrix[position])
        return Result(position, capped(game, takes), gives)

    matrix = game.matrix
    return result(first, second), result(second, first)


def capped(game: DrinkingGame, amount: int) -> int:
    return amount if game.cap is None else min(amount, game.cap)
