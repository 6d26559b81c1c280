"""How many point tiles of each kind a deck needs. Whole numbers only, so always the same."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from math import comb, isqrt
from typing import NamedTuple

from generator.games.jailbreak.deck import (
    GAME_LENGTH,
    PARTICIPANT_COUNTS,
    PLAYER_COUNTS,
    Deck,
    Dilemma,
    Tile,
)
from generator.games.jailbreak.twists import CHANGES, Change

SMALL_VALUES = (1, 2, 3)
LARGE_VALUES = (5, 10, 20)  # each only for rewards of twice as much
SMALL_TABLE = 5
MOST_FOR_ODD_SUMS = 8
# A table may cooperate in none of its votes, in all, or anywhere between, in this many steps.
MOODS = 4
# Spare tiles, in standard deviations. Small tiles can stand in for large, so the 1s matter most.
SPARE_ONES, SPARE_OTHERS, SPARE_POINTS = 3, 2, 4


class _Payout(NamedTuple):
    cooperators: int
    defectors: int
    rewards: tuple[int, ...]


def tiles_for(deck: Deck) -> tuple[Tile, ...]:
    """The deck's own tiles, or else enough for a game of the usual length."""
    if deck.tiles is not None:
        return deck.tiles
    players = deck.players or PLAYER_COUNTS[-1]
    cards = deck.in_play
    if not cards:
        return ()
    length = GAME_LENGTH[deck.players] if deck.players else max(GAME_LENGTH.values())
    special = list(_special_tiles(cards, players))
    plain = _demand(cards, length)
    plain.subtract(tile.value for tile in special if tile.job)
    # Taking a special tile can leave a small sum to pay that no card asks for.
    plain |= Counter(dict.fromkeys(SMALL_VALUES[:2], min(len(special), MOST_FOR_ODD_SUMS)))
    tiles = [Tile(value, count) for value, count in plain.items()] + special
    return tuple(sorted(tiles, key=lambda tile: tile.value))


def _special_tiles(cards: Sequence[Dilemma], players: int) -> Iterator[Tile]:
    """Each job has a 1, which fits any typed reward. Larger tables get more of everything."""
    small = players <= SMALL_TABLE
    for job in dict.fromkeys(job for card in cards for job in card.jobs):
        yield from (Tile(value, 1, job) for value in ((1, 3) if small else (1, 2, 3)))
    yield from (Tile(value, 1, veto=True) for value in ((2,) if small else (1, 2)))


def _demand(cards: Sequence[Dilemma], length: int) -> Counter[int]:
    """Enough of each smaller value, and of the largest what an average game takes or, if that
    is more, what makes up the points of a rich one."""
    largest = max(reward.points for card in cards for reward in card.cooperate + card.defect)
    values = SMALL_VALUES + tuple(value for value in LARGE_VALUES if 2 * value <= largest)
    most = partial(_most, _payouts(cards), length)
    demand: Counter[int] = Counter()
    for value in values:
        spare = SPARE_ONES if value == 1 else SPARE_OTHERS if value < values[-1] else 0
        demand[value] = most(partial(_tiles_taken, values, value), spare)
    lacking = most(int, SPARE_POINTS) - sum(value * count for value, count in demand.items())
    demand[values[-1]] += max(0, -(-lacking // values[-1]))
    return demand


def _most(payouts: Counter[_Payout], length: int, cost: Callable[[int], int], spare: int) -> int:
    """What a game's rewards cost in the dearest mood: the mean, and `spare` deviations."""
    costs = {payout: sum(map(cost, payout.rewards)) for payout in payouts}
    most = 0
    for mood in range(MOODS + 1):
        weights = {payout: cards * _chance(*payout[:2], mood) for payout, cards in payouts.items()}
        whole = sum(weights.values())
        total = sum(weight * costs[payout] for payout, weight in weights.items())
        squares = sum(weight * costs[payout] ** 2 for payout, weight in weights.items())
        deviation = isqrt(length * (squares * whole - total * total))
        most = max(most, -(-(length * total + spare * deviation) // whole))
    return most


def _payouts(cards: Sequence[Dilemma]) -> Counter[_Payout]:
    """How many cards pay each set of rewards. A twist counts as one more reward."""
    tables: Counter[tuple[tuple[int, ...], tuple[int, ...], frozenset[Change | None]]] = Counter()
    for card in cards:
        tables[*card.payoffs, frozenset(twist.reward for twist in card.twists)] += card.copies
    payouts: Counter[_Payout] = Counter()
    for (cooperate, defect, changes), copies in tables.items():
        for cooperators in range(len(cooperate) + 1):
            defectors = len(cooperate) - cooperators
            rewards = cooperate[cooperators - 1 : cooperators] * cooperators
            rewards += defect[cooperators : cooperators + 1] * defectors
            rewards += tuple(
                _extra(max(rewards), change) for change in CHANGES if change in changes
            )
            payouts[_Payout(cooperators, defectors, rewards)] += copies
    return payouts


def _extra(points: int, change: Change) -> int:
    """What a change adds to a reward or, if it takes some away, the smaller sum to be paid."""
    result = change.apply(points)
    return result - points if result > points else result


@lru_cache(maxsize=128)
def _chance(cooperators: int, defectors: int, mood: int) -> int:
    """Out of the same whole for dilemmas of every size."""
    size = cooperators + defectors
    ways = comb(size, cooperators) * mood**cooperators * (MOODS - mood) ** defectors
    return int(ways * MOODS ** (PARTICIPANT_COUNTS[-1] - size))


@lru_cache(maxsize=1024)
def _tiles_taken(values: tuple[int, ...], value: int, points: int) -> int:
    """How many of this value a reward takes, the largest tiles first."""
    for larger in reversed(values[values.index(value) + 1 :]):
        points %= larger
    return points // value
