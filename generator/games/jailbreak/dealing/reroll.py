"""Replaces one card of a deck, disturbing its balance as little as possible."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.diagnostics import failure
from generator.games.jailbreak.dealing.mechanics import suits, typed
from generator.games.jailbreak.dealing.numbers import temptation
from generator.games.jailbreak.dealing.seeded_random import SeededRandom
from generator.games.jailbreak.dealing.sized_scenario import SizedScenario, sized_scenarios
from generator.games.jailbreak.deck import Deck, Dilemma, Reward
from generator.games.jailbreak.scenario import Scenario
from generator.theory.families import classify
from generator.theory.payoffs import Payoffs


def reroll(deck: Deck, index: int, scenarios: Sequence[Scenario], seed: int) -> Deck:
    """Redraws one card, keeping its size, family, temptation and rules as far as it can."""
    rng, old = SeededRandom(seed), deck.dilemmas[index]
    titles = Counter(card.title for card in deck.dilemmas)
    taken = {(card.story, card.payoffs) for card in deck.dilemmas}

    def unlikeness(sized: SizedScenario) -> tuple[int, ...]:
        scenario = sized.scenario
        other_size = sized.participants != old.participants
        other_family = scenario.family is not classify(old.payoffs)
        return (scenario.title == old.title, titles[scenario.title], other_size, other_family)

    for sized in sorted(rng.shuffled(sized_scenarios(scenarios, deck.players)), key=unlikeness):
        for card in _cards_like(old, sized, rng):
            if (card.story, card.payoffs) not in taken:
                dilemmas = (*deck.dilemmas[:index], card, *deck.dilemmas[index + 1 :])
                return replace(deck, dilemmas=dilemmas, seed=None)
    raise failure("These scenarios make no card that the deck lacks.", "Choose more themes.")


def _cards_like(old: Dilemma, sized: SizedScenario, rng: SeededRandom) -> Iterator[Dilemma]:
    def unlikeness(table: Payoffs) -> tuple[int, int]:
        twists_lost = sum(not suits(twist, table) for twist in old.twists)
        return twists_lost, abs(temptation(table) - temptation(old.payoffs))

    for table in sorted(rng.shuffled(sized.tables), key=unlikeness):
        for story in rng.shuffled(sized.stories(table)):
            card = sized.card(table, story)
            yield replace(
                card,
                cooperate=typed(card.cooperate, _job_in(old.cooperate)),
                defect=typed(card.defect, _job_in(old.defect)),
                twists=tuple(twist for twist in old.twists if suits(twist, table)),
                pick=old.pick,
                copies=old.copies,
            )


def _job_in(row: tuple[Reward, ...]) -> str | None:
    return next((reward.job for reward in row if reward.job), None)
