"""Who plays whom, and in what order."""

from itertools import pairwise
from typing import NamedTuple

from generator.games.drinking.cards import KING, Suit
from generator.games.drinking.game import DrinkingGame, Variant

LARGEST_USUAL_TABLE = 26


class Seat(NamedTuple):
    """The rank, suit and pack of a pairing card, which give a player their place in a round."""

    rank: int  # with no suit, the number on a slip of paper
    suit: Suit | None
    pack: int = 1


Match = tuple[Seat, Seat]


def pairs_in_a_pack(game: DrinkingGame) -> int:
    return KING // 2 if len(game.suits.pairing) == 1 else KING


def table_size(game: DrinkingGame) -> int:
    """Returns the host's number of players, or else as many as one pack can pair."""
    return game.players or (KING if len(game.suits.pairing) == 1 else LARGEST_USUAL_TABLE)


def pairs(game: DrinkingGame) -> list[Match]:
    return [_pair(game, number) for number in range(table_size(game) // 2)]


def odd_seat(game: DrinkingGame) -> Seat | None:
    """Returns the unmatched card of an odd table: the Witness, unless pairs are random."""
    if table_size(game) % 2 == 0:
        return None
    if len(game.suits.pairing) == 1:
        return Seat(KING, game.suits.pairing[0])
    return _pair(game, table_size(game) // 2)[0]


def matches(game: DrinkingGame) -> list[Match]:
    """Lists one round in order. With random pairs, the same two cards play every match."""
    paired = pairs(game)
    if Variant.RANDOM_PAIRS in game.variants:
        return [paired[0]] * len(paired)
    if Variant.BRACKET not in game.variants:
        return paired
    rungs = [rung for low, high in pairwise(paired) for rung in zip(low, high, strict=True)]
    return [paired[0], *rungs, paired[-1]]


def _pair(game: DrinkingGame, number: int) -> Match:
    """Makes one pair: by rank from two suits, of neighbours from one, or of numbered slips."""
    pack, place = divmod(number, pairs_in_a_pack(game))
    match game.suits.pairing:
        case (first, second):
            return Seat(place + 1, first, pack + 1), Seat(place + 1, second, pack + 1)
        case (only,):
            return Seat(2 * place + 1, only, pack + 1), Seat(2 * place + 2, only, pack + 1)
    return Seat(2 * number + 1, None), Seat(2 * number + 2, None)
