from dataclasses import replace

import pytest

from generator.games.jailbreak.dealing.numbers import temptation
from generator.games.jailbreak.random_decks import reroll_card
from generator.games.jailbreak.soundness import why_no_dilemma
from generator.options import parse_options
from generator.theory.families import classify
from tests.dilemma_cards import card, deck_of, first_draw

DECK = first_draw(seed=4)


@pytest.mark.parametrize("index", range(15))
def test_one_card_gets_a_new_story_and_plays_as_before(index):
    deck = reroll_card(DECK, index, parse_options(seed=index))
    old, new = DECK.dilemmas[index], deck.dilemmas[index]
    assert [a == b for a, b in zip(DECK.dilemmas, deck.dilemmas, strict=True)].count(False) == 1
    assert new.title not in {other.title for other in DECK.dilemmas}
    for kept in ("family", "participants", "twists", "pick", "jobs"):
        assert getattr(new, kept) == getattr(old, kept)
    assert temptation(new.payoffs) == temptation(old.payoffs)
    assert deck.seed is None


def test_a_card_of_no_family_becomes_a_sound_one_that_the_table_can_play():
    deck = deck_of(card((9, 9, 9, 9), (0, 0, 0, 0)), players=3)
    [new] = reroll_card(deck, 0, parse_options(theme="work")).dilemmas
    assert new.participants == 2 and classify(new.payoffs) and not why_no_dilemma(new)


def test_with_every_scenario_in_use_the_card_is_still_new():
    deck = replace(first_draw(seed=1, cards=80, theme="work"), seed=None)
    cards = reroll_card(deck, 0, parse_options(theme="work")).dilemmas
    assert cards[0].title != deck.dilemmas[0].title
    assert len({(c.story, c.payoffs) for c in cards}) == 80
