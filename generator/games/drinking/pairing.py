"""Who plays whom, and in what order."""

from itertools import pairwise
from typing import NamedTuple

from generator.games.drinking.cards import KING, Suit, rank_letter
from generator.games.drinking.game import DrinkingGame, Variant

LARGEST_USUAL_TABLE = 26


class Seat(NamedTuple):
    """A pairing card."""

    rank: int  # with no suit, the number on a slip of paper
    suit: Suit | None
    pack: int = 1

    @property
    def letter(self) -> str:
        return rank_letter(self.rank) if self.suit else str(self.rank)


Match = tuple[Seat, Seat]


def pairs_in_a_pack(game: DrinkingGame) -> int:
    return KING // 2 if len(game.suits.pairing) == 1 else KING


def table_size(game: DrinkingGame) -> int:
    """The players that the kit is for: as many as one pack can pair, unless the host says."""
    return game.players or (KING if len(game.suits.pairing) == 1 else LARGEST_USUAL_TABLE)


def pairs(game: DrinkingGame) -> list[Match]:
    return [_pair(game, number) for number in range(table_size(game) // 2)]


def odd_seat(game: DrinkingGame) -> Seat | None:
    """The unmatched card of an odd table: the Witness, unless pairs are random."""
    if table_size(game) % 2 == 0:
        return None
    if len(game.suits.pairing) == 1:
        return Seat(KING, game.suits.pairing[0])
    return _pair(game, table_size(game) // 2)[0]


def matches(game: DrinkingGame) -> list[Match]:
    """One round, in order. With random pairs the same two cards play, dealt afresh each time."""
    paired = pairs(game)
    if Variant.RANDOM_PAIRS in game.variants:
        return [paired[0]] * len(paired)
    if Variant.BRACKET not in game.variants:
        return paired
    rungs = [rung for low, high in pairwise(paired) for rung in zip(low, high, strict=True)]
    return [paired[0], *rungs, paired[-1]]


def _pair(game: DrinkingGame, number: int) -> Match:
    """Two suits pair by rank. One suit pairs neighbours. No suit pairs slips 1 and 2, 3 and 4."""
    pack, place = divmod(number, pairs_in_a_pack(game))
    match game.suits.pairing:
        case (first, second):
            return Seat(place + 1, first, pack + 1), Seat(place + 1, second, pack + 1)
        case (only,):
            return Seat(2 * place + 1, only, pack + 1), Seat(2 * place + 2, only, pack + 1)
    return Seat(2 * number + 1, None), Seat(2 * number + 2, None)
