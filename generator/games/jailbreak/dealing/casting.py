"""Chooses a deck's scenarios: in the mix of families, and with none repeated before it must be."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction

from generator.diagnostics import failure
from generator.games.jailbreak.dealing.luck import Luck
from generator.games.jailbreak.dealing.premise import Premise
from generator.games.jailbreak.dealing.recipe import Recipe, standard_mix
from generator.games.jailbreak.scenario import FAMILIES_WITH_A_QUORUM
from generator.theory.families import Family

# With the threshold and commons cards, this makes a third of the standard mix large.
CARDS_PER_LARGE_ONE = 6
FEWER_CARDS = "Ask for fewer cards, more themes or a wider mix."


def family_counts(pool: Sequence[Premise], recipe: Recipe) -> Counter[Family]:
    """Raises DeckError if the pool cannot make the deck."""
    by_family = {f: [p for p in pool if p.scenario.family is f] for f in Family}
    mix = recipe.mix
    _check_families(mix, [family for family in Family if by_family[family]], recipe)
    titles = {f: len({p.scenario for p in premises}) for f, premises in by_family.items()}
    counts: Counter[Family] = Counter()
    _apportion(counts, mix or standard_mix(), recipe.cards, titles if not mix else None)
    if counts.total() == recipe.cards and all(counts[f] <= titles[f] for f in counts):
        return counts

    capacity = {f: sum(p.capacity for p in premises) for f, premises in by_family.items()}
    if not mix:
        _apportion(counts, standard_mix(), recipe.cards, capacity)
    elif any(counts[family] > capacity[family] for family in counts):
        counts.clear()
        while counts[family := _next_family(counts, mix)] < capacity[family]:
            counts[family] += 1
    if counts.total() < recipe.cards:
        message = f"These scenarios make at most {counts.total():,} different cards"
        raise failure(f"{message}{' in this mix' if mix else ''}.", FEWER_CARDS)
    return counts


def cast(pool: Sequence[Premise], counts: Mapping[Family, int], luck: Luck) -> list[Premise]:
    """A premise for each card, in a random order."""
    families = luck.shuffled(family for family, count in counts.items() for _ in range(count))
    rounds = {family: _Rounds(pool, family, luck) for family in counts}
    chosen, of_any_size = [], 0
    for family in families:
        of_any_size += family not in FAMILIES_WITH_A_QUORUM
        chosen.append(rounds[family].take(large=of_any_size % CARDS_PER_LARGE_ONE == 0))
    return _first_tellings_first(luck.shuffled(chosen))


class _Rounds:
    """One family's scenarios, each used once before any is used again."""

    def __init__(self, pool: Sequence[Premise], family: Family, luck: Luck) -> None:
        self._premises = [premise for premise in pool if premise.scenario.family is family]
        self._luck = luck
        self._waiting: list[Premise] = []
        self._uses: Counter[Premise] = Counter()

    def take(self, large: bool) -> Premise:
        if not self._waiting:
            spare = (p for p in self._premises if not self._uses[p] or self._uses[p] < p.capacity)
            self._waiting = self._luck.shuffled(spare)
        premise = next(
            (p for p in self._waiting if (p.participants > 2) == large), self._waiting[0]
        )
        self._waiting = [p for p in self._waiting if p.scenario is not premise.scenario]
        self._uses[premise] += 1
        return premise


def _first_tellings_first(chosen: list[Premise]) -> list[Premise]:
    """So that a run of cards from the top of a large deck repeats no scenario either."""
    told: Counter[object] = Counter()

    def telling(premise: Premise) -> int:
        told[premise.scenario] += 1
        return told[premise.scenario]

    return sorted(chosen, key=telling)


def _apportion(
    counts: Counter[Family],
    mix: Mapping[Family, int],
    cards: int,
    limits: Mapping[Family, int] | None,
) -> None:
    """Adds to `counts` until there are enough cards, or every family is at its limit."""
    for _ in range(cards - counts.total()):
        with_room = {f: w for f, w in mix.items() if limits is None or counts[f] < limits[f]}
        if not with_room:
            return
        counts[_next_family(counts, with_room)] += 1


def _next_family(counts: Mapping[Family, int], mix: Mapping[Family, int]) -> Family:
    """Sainte-Laguë's method, which keeps a deck of any length close to the mix."""
    return min(mix, key=lambda family: Fraction(2 * counts[family] + 1, mix[family]))


def _check_families(mix: Mapping[Family, int], present: Sequence[Family], recipe: Recipe) -> None:
    for_table = f" for {recipe.players} players" if recipe.players else ""
    why = "A dilemma never seats the whole table"
    if not present:
        raise failure(f"There is no scenario{for_table}.", f"{why}, so add smaller ones.")
    for family in mix:
        if family not in present:
            too_large = any(scenario.family is family for scenario in recipe.scenarios)
            raise failure(
                f"There is no “{family}” scenario{f'{for_table}. {why}' if too_large else ''}.",
                f"Make the mix from: {', '.join(present)}.",
            )
