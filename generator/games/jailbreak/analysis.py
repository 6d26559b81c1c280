"""Everything that theory and simulation say about a deck."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from generator.games.jailbreak.balance import Balance, Partners
from generator.games.jailbreak.deck import Deck, Dilemma, Tile
from generator.games.jailbreak.simulation.measure import Simulator
from generator.games.jailbreak.soundness import twisted_games, why_no_dilemma
from generator.games.jailbreak.twists import Role, Twist
from generator.games.jailbreak.verdict import Verdict, judge
from generator.theory.equilibria import Outcome, dominant_vote, pure_equilibria, symmetric
from generator.theory.families import Family, classify
from generator.theory.payoffs import Payoffs, Vote

GAMES = 20_000  # at each size of table
GAMES_BY_REPUTATION = 2_000  # the verdict does not rest on these
SEED = 1


class Solution(NamedTuple):
    family: Family | None
    dominant: Vote | None
    equilibria: Sequence[Outcome]
    twisted: Mapping[Role | str, Sequence[Outcome]]  # the first vote is that participant's


class SolvedCard(NamedTuple):
    number: int  # of its first copy
    dilemma: Dilemma
    solution: Solution
    flaw: str | None  # why it is no dilemma


@dataclass(frozen=True)
class Analysis:
    deck: Deck
    cards: Sequence[SolvedCard]
    tiles: Sequence[Tile]
    at_random: Sequence[Balance]  # one for each size of table
    by_reputation: Sequence[Balance]
    verdict: Verdict

    @property
    def tile_use(self) -> dict[int, tuple[int, int]]:
        """By value: how many the hungriest size of table takes, and how many there are."""
        return {
            value: (
                max(balance.tiles_taken[value] for balance in self.at_random),
                sum(tile.count for tile in self.tiles if tile.value == value),
            )
            for value in self.at_random[0].tiles_taken
        }


def analyze_deck(deck: Deck) -> Analysis:
    """The same deck always gives the same figures. Some table must be able to play it."""
    cards, number = [], 1
    for dilemma in deck.dilemmas:
        solution = _solve(dilemma.payoffs, dilemma.twists)
        cards.append(SolvedCard(number, dilemma, solution, why_no_dilemma(dilemma)))
        number += dilemma.copies
    simulator, sizes = Simulator(deck), deck.table_sizes
    at_random = [simulator.measure(players, GAMES, SEED) for players in sizes]
    by_reputation = [
        simulator.measure(players, GAMES_BY_REPUTATION, SEED, Partners.REPUTATION)
        for players in sizes
    ]
    verdict = judge(deck, at_random, [card.number for card in cards if card.flaw])
    return Analysis(deck, cards, simulator.tiles, at_random, by_reputation, verdict)


@lru_cache(maxsize=4096)
def _solve(table: Payoffs, twists: tuple[Twist, ...]) -> Solution:
    seats = symmetric(table)
    twisted = {who: pure_equilibria(game) for who, game in twisted_games(table, twists).items()}
    return Solution(classify(table), dominant_vote(seats), pure_equilibria(seats), twisted)
