"""How many point tiles of each kind a deck needs. Whole numbers only, so always the same."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import comb, isqrt

from generator.games.jailbreak.deck import (
    GAME_LENGTH,
    PLAYER_COUNTS,
    Change,
    Deck,
    Dilemma,
    Tile,
)

SMALL_VALUES = (1, 2, 3)
LARGE_VALUES = (5, 10, 20)
SMALL_TABLE = 5
# A table may cooperate in none of its votes, in all, or anywhere between, in this many steps.
MOODS = 4
# Standard deviations of spare tiles, by value. Small tiles can stand in for large, so the 1s matter
# most; the largest value needs none.
SPARE_ONES, SPARE_OTHERS = 3, 2


def tiles_for(deck: Deck) -> tuple[Tile, ...]:
    """The deck's own tiles, or else enough for a game of the usual length."""
    if deck.tiles is not None:
        return deck.tiles
    players = deck.players or PLAYER_COUNTS[-1]
    cards = [card for card in deck.dilemmas if card.fewest_players <= players]
    if not cards:
        return ()
    length = GAME_LENGTH[deck.players] if deck.players else max(GAME_LENGTH.values())
    special = list(_special_tiles(cards, players))
    plain = _demand(cards, length)
    plain.subtract(tile.value for tile in special)
    tiles = [Tile(value, count) for value, count in plain.items() if count > 0] + special
    return tuple(sorted(tiles, key=lambda tile: tile.value))


def _special_tiles(cards: Sequence[Dilemma], players: int) -> Iterator[Tile]:
    """Each job has a 1, which fits any typed reward. Larger tables get more of everything."""
    small = players <= SMALL_TABLE
    for job in dict.fromkeys(job for card in cards for job in card.jobs):
        yield from (Tile(value, 1, job) for value in ((1, 3) if small else (1, 2, 3)))
    yield from (Tile(value, 1, veto=True) for value in ((2,) if small else (1, 2)))


def _demand(cards: Sequence[Dilemma], length: int) -> Counter[int]:
    """For each value, the tiles that a game takes in the mood that takes the most."""
    largest = max(reward.points for card in cards for reward in card.cooperate + card.defect)
    values = SMALL_VALUES + tuple(value for value in LARGE_VALUES if 2 * value <= largest)
    payouts = _payouts(cards)
    demand: Counter[int] = Counter()
    for mood in range(MOODS + 1):
        weights = {payout: n * _chance(*payout[:2], mood) for payout, n in payouts.items()}
        whole = sum(weights.values())
        for index, value in enumerate(values):
            spare = SPARE_ONES if value == 1 else SPARE_OTHERS if value < values[-1] else 0
            total = squares = 0
            for (_, _, rewards), weight in weights.items():
                taken = sum(_largest_first(reward, values)[index] for reward in rewards)
                total += weight * taken
                squares += weight * taken * taken
            spread = spare * isqrt(length * (squares * whole - total * total))
            demand[value] = max(demand[value], -(-(length * total + spread) // whole))
    return demand


def _payouts(cards: Sequence[Dilemma]) -> Counter[tuple[int, int, tuple[int, ...]]]:
    """How many cards pay each set of rewards, by their cooperators and defectors."""
    tables: Counter[tuple[tuple[int, ...], tuple[int, ...], bool]] = Counter()
    for card in cards:
        doubles = any(twist.reward is Change.DOUBLE for twist in card.twists)
        tables[*card.payoffs, doubles] += card.copies
    payouts: Counter[tuple[int, int, tuple[int, ...]]] = Counter()
    for (cooperate, defect, doubles), copies in tables.items():
        for cooperators in range(len(cooperate) + 1):
            defectors = len(cooperate) - cooperators
            rewards = cooperate[cooperators - 1 : cooperators] * cooperators
            rewards += defect[cooperators : cooperators + 1] * defectors
            payouts[cooperators, defectors, rewards + (max(rewards),) * doubles] += copies
    return payouts


def _chance(cooperators: int, defectors: int, mood: int) -> int:
    """Out of MOODS to the fourth, so that dilemmas of every size compare."""
    size = cooperators + defectors
    ways = comb(size, cooperators) * mood**cooperators * (MOODS - mood) ** defectors
    return int(ways * MOODS ** (4 - size))


@lru_cache(maxsize=1024)
def _largest_first(points: int, values: tuple[int, ...]) -> tuple[int, ...]:
    counts = []
    for value in reversed(values):
        count, points = divmod(points, value)
        counts.append(count)
    return tuple(reversed(counts))
