import pytest

from generator.games.jailbreak.deck import Reward
from generator.games.jailbreak.rules import Participant, score
from generator.games.jailbreak.twists import DOUBLE, HALF, Role, Twist
from generator.theory.payoffs import Vote
from tests.dilemma_cards import card

C, D = Vote


def points(dilemma, *participants):
    return [reward.points for reward in score(dilemma, participants)]


def test_a_reward_depends_on_how_many_others_cooperate():
    dilemma = card((4, 3, 0), (6, 2, 1))
    assert points(dilemma, *map(Participant, (C, C, C))) == [4, 4, 4]
    assert points(dilemma, *map(Participant, (C, D, C))) == [3, 6, 3]
    assert points(dilemma, *map(Participant, (D, D, C))) == [2, 2, 0]


@pytest.mark.parametrize(
    ("twists", "expected"),
    [
        ([Twist("CEO", reward=DOUBLE)], 10),
        ([Twist("CEO", C, DOUBLE)], 5),
        ([Twist("Medic", reward=DOUBLE)], 5),
        ([Twist(Role.LEADER, D, HALF)], 2),
        ([Twist("CEO", reward=DOUBLE), Twist(Role.LEADER, reward=DOUBLE)], 10),
        ([Twist("CEO", reward=DOUBLE), Twist(Role.LEADER, reward=HALF)], 5),
    ],
)
def test_doubles_and_halves(twists, expected):
    defector = Participant(D, frozenset([Role.LEADER]), "CEO")
    assert points(card((3, 0), (5, 1), *twists), defector, Participant(C)) == [expected, 0]


def test_a_forced_vote_counts_for_everyone_and_the_first_order_stands():
    dilemma = card((3, 0), (5, 1), Twist("Diplomat", must=C), Twist(Role.LAST, must=D))
    diplomat = Participant(D, frozenset([Role.LAST]), "Diplomat")
    assert points(dilemma, diplomat, Participant(D)) == [0, 5]


def test_a_typed_reward_halved_to_nothing_takes_no_tile():
    dilemma = card(((1, "Medic"), 0), (5, 1), Twist(Role.ACTIVE, reward=HALF))
    rewards = score(dilemma, [Participant(C, frozenset([Role.ACTIVE])), Participant(C)])
    assert rewards == (Reward(0), Reward(1, "Medic"))
