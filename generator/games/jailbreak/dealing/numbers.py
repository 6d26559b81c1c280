"""Chooses each card's table, so that over the deck defecting pays just a little more.

How much always defecting wins, and always cooperating loses, follows the deck's average temptation
closely. Holding that steady makes most decks fair before any game is simulated.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import comb

from generator.games.jailbreak.dealing.seeded_random import SeededRandom
from generator.games.jailbreak.dealing.sized_scenario import SizedScenario
from generator.games.jailbreak.deck import Dilemma
from generator.theory.payoffs import Payoffs

POINT = 40  # temptation is counted in fortieths of a point
FAIR_TEMPTATION = {2: 3, 3: 8, 4: 14}  # by participants
NEAR_ENOUGH = 2
TRIES_PER_CARD = 40


@cache
def temptation(table: Payoffs) -> int:
    """What defecting gains on average, if each of the others tosses a coin."""
    others = table.participants - 1
    gains = (comb(others, k) * (d - c) for k, (c, d) in enumerate(zip(*table, strict=True)))
    return sum(gains) * POINT // (1 << others)


def fill_in(scenarios: Sequence[SizedScenario], rng: SeededRandom) -> list[Dilemma]:
    """Makes a card of each scenario, no two with the same story and table."""
    tables = _Tables(scenarios, rng)
    # Small tables leave out the larger cards, so each size must be fair by itself.
    for size, average in FAIR_TEMPTATION.items():
        tables.steer([i for i, p in enumerate(scenarios) if p.participants == size], average)
    untold: dict[tuple[SizedScenario, Payoffs], list[str]] = {}
    cards = []
    for sized, table in zip(scenarios, tables.chosen, strict=True):
        if (sized, table) not in untold:
            untold[sized, table] = rng.shuffled(sized.stories(table))
        cards.append(sized.card(table, untold[sized, table].pop()))
    return cards


class _Tables:
    """Chooses a table for each scenario, using none more often than it has stories to tell."""

    def __init__(self, scenarios: Sequence[SizedScenario], rng: SeededRandom) -> None:
        self._scenarios, self._rng = scenarios, rng
        self._uses: Counter[tuple[SizedScenario, Payoffs]] = Counter()
        self.chosen: list[Payoffs] = []
        for sized in scenarios:
            while not self._is_free(sized, table := rng.choice(sized.tables)):
                pass
            self._uses[sized, table] += 1
            self.chosen.append(table)

    def steer(self, cards: Sequence[int], average: int) -> None:
        """Swaps tables at random while that brings these cards' temptation nearer the average."""
        excess = sum(temptation(self.chosen[card]) - average for card in cards)
        for _ in range(TRIES_PER_CARD * len(cards)):
            if abs(excess) <= NEAR_ENOUGH * len(cards):
                return
            card = self._rng.choice(cards)
            sized, old = self._scenarios[card], self.chosen[card]
            new = self._rng.choice(sized.tables)
            changed = excess + temptation(new) - temptation(old)
            if abs(changed) < abs(excess) and self._is_free(sized, new):
                self._uses[sized, old] -= 1
                self._uses[sized, new] += 1
                self.chosen[card], excess = new, changed

    def _is_free(self, sized: SizedScenario, table: Payoffs) -> bool:
        return self._uses[sized, table] < len(sized.stories(table))
