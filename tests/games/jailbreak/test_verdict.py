from dataclasses import replace
from fractions import Fraction

import pytest

from generator.games.jailbreak.balance import Balance, Bot, LossIndex, Partners
from generator.games.jailbreak.deck import PLAYER_COUNTS
from generator.games.jailbreak.picks import Pick
from generator.games.jailbreak.simulation.measure import Simulator
from generator.games.jailbreak.verdict import Grade, judge, spans
from tests.dilemma_cards import STANDARD, card, deck_of

FOR_THREE = deck_of(card(), players=3)


def index(value):
    return LossIndex(Fraction(value), 0.02)


def balance(defector="1", last_seat="1", short=0):
    bots = dict.fromkeys(Bot, index(1)) | {Bot.ALWAYS_DEFECT: index(defector)}
    return Balance(
        3, Partners.RANDOM, 1000, bots, (index(1), index(1), index(last_seat)), short, {}
    )


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_the_standard_deck_is_balanced(players):
    deck = replace(STANDARD, players=players)
    verdict = judge(deck, [Simulator(deck).measure(players, 12_000, seed=2)], [])
    assert (verdict.grade, verdict.findings) == (Grade.BALANCED, [])


@pytest.mark.parametrize(
    ("figures", "grade"),
    [
        ({"defector": "0.70", "last_seat": "1.10"}, Grade.BALANCED),
        ({"defector": "0.69"}, Grade.BORDERLINE),
        ({"defector": "1.43"}, Grade.UNBALANCED),
        ({"last_seat": "0.87"}, Grade.UNBALANCED),
    ],
)
def test_the_grade_allows_for_uncertainty(figures, grade):
    assert judge(FOR_THREE, [balance(**figures)], []).grade is grade


def test_findings_say_what_is_wrong_and_what_to_change():
    deck = deck_of(card(pick=Pick.LAST_PLACE), players=3)
    findings = judge(deck, [balance("0.5", "0.8", short=2)], [2, 3, 4, 9]).findings
    assert findings == [
        "4 cards are no dilemma: 2–4, 9.",
        "“Always defect” loses too seldom with 3 players (index 0.50).",
        "Defecting pays too well: add stag hunts or chicken, or shrink the rewards for defecting.",
        "Seat 3 of 3 loses too seldom (index 0.80).",
        "Twists and picks for whoever is last help the late seats most: use fewer.",
        "The tiles run short in up to 0.2% of games, with 3 players.",
    ]


def test_spans():
    assert spans([3, 4, 5, 8]) == "3–5, 8"
