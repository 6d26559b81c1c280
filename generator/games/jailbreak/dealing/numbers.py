"""Chooses each card's table, so that over the deck defecting pays just a little more.

How much always defecting wins, and always cooperating loses, follows the deck's average temptation
closely. Holding that steady makes most decks fair before any game is simulated.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import comb

from generator.games.jailbreak.dealing.luck import Luck
from generator.games.jailbreak.dealing.premise import Premise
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


def fill_in(premises: Sequence[Premise], luck: Luck) -> list[Dilemma]:
    """A card for each premise, no two with the same story and table."""
    tables = _Tables(premises, luck)
    # Small tables leave out the larger cards, so each size must be fair by itself.
    for size, average in FAIR_TEMPTATION.items():
        tables.steer([i for i, p in enumerate(premises) if p.participants == size], average)
    untold: dict[tuple[Premise, Payoffs], list[str]] = {}
    cards = []
    for premise, table in zip(premises, tables.chosen, strict=True):
        if (premise, table) not in untold:
            untold[premise, table] = luck.shuffled(premise.stories(table))
        cards.append(premise.card(table, untold[premise, table].pop()))
    return cards


class _Tables:
    """A table for each premise, none used more often than it has stories."""

    def __init__(self, premises: Sequence[Premise], luck: Luck) -> None:
        self._premises, self._luck = premises, luck
        self._uses: Counter[tuple[Premise, Payoffs]] = Counter()
        self.chosen: list[Payoffs] = []
        for premise in premises:
            while not self._is_free(premise, table := luck.choice(premise.tables)):
                pass
            self._uses[premise, table] += 1
            self.chosen.append(table)

    def steer(self, cards: Sequence[int], average: int) -> None:
        """Swaps tables at random while that brings these cards' temptation nearer the average."""
        excess = sum(temptation(self.chosen[card]) - average for card in cards)
        for _ in range(TRIES_PER_CARD * len(cards)):
            if abs(excess) <= NEAR_ENOUGH * len(cards):
                return
            card = self._luck.choice(cards)
            premise, old = self._premises[card], self.chosen[card]
            new = self._luck.choice(premise.tables)
            changed = excess + temptation(new) - temptation(old)
            if abs(changed) < abs(excess) and self._is_free(premise, new):
                self._uses[premise, old] -= 1
                self._uses[premise, new] += 1
                self.chosen[card], excess = new, changed

    def _is_free(self, premise: Premise, table: Payoffs) -> bool:
        return self._uses[premise, table] < len(premise.stories(table))
