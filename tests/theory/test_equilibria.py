from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.theory.catalogue import tables
from generator.theory.equilibria import Player, dominant_vote, points, pure_equilibria, symmetric
from generator.theory.families import Family, cooperators_needed
from generator.theory.payoffs import Payoffs, Vote

C, D = Vote


def letters(players):
    return {"".join(vote[0].upper() for vote in outcome) for outcome in pure_equilibria(players)}


def test_the_two_of_three_card():
    players = symmetric(Payoffs((0, 2, 2), (1, 1, 2)))
    assert letters(players) == {"DDD", "CCC", "CCD", "CDC", "DCC"}
    assert dominant_vote(players) is None


@pytest.mark.parametrize(("family", "n"), list(product(Family, (2, 3, 4))))
def test_each_family_has_its_own_kind_of_equilibrium(family, n):
    for table in tables(family, n):
        expected = {
            Family.PRISONERS_DILEMMA: {0},
            Family.STAG_HUNT: {0, n},
            Family.CHICKEN: {sum(c > d for c, d in zip(*table, strict=True))},
            Family.VOLUNTEER: {1},
            Family.THRESHOLD: {0, cooperators_needed(table)},
            Family.COMMONS: {cooperators_needed(table)},
        }[family]
        players = symmetric(table)
        assert {outcome.count(C) for outcome in pure_equilibria(players)} == expected
        assert dominant_vote(players) is (D if family is Family.PRISONERS_DILEMMA else None)


def test_a_forced_vote_can_make_anothers_vote_dominant():
    stag_hunt = Payoffs((0, 5), (2, 2))
    players = [Player(stag_hunt, (C,)), Player(stag_hunt)]
    assert dominant_vote(players, 1) is C
    assert letters(players) == {"CC"}


def test_matching_pennies_has_no_pure_equilibrium():
    assert not letters([Player(Payoffs((0, 1), (1, 0))), Player(Payoffs((1, 0), (0, 1)))])


@st.composite
def games(draw):
    n = draw(st.integers(2, 4))
    row = st.tuples(*[st.integers(0, 3)] * n)
    player = st.builds(Player, st.builds(Payoffs, row, row), st.sampled_from([(C, D), (C,), (D,)]))
    return [draw(player) for _ in range(n)]


@settings(derandomize=True, deadline=None)
@given(games())
def test_an_equilibrium_is_an_outcome_that_nobody_would_leave_alone(players):
    def stable(outcome):
        return all(
            points(players, (*outcome[:i], vote, *outcome[i + 1 :]))[i]
            <= points(players, outcome)[i]
            for i, player in enumerate(players)
            for vote in player.votes
        )

    assert pure_equilibria(players) == list(filter(stable, product(*(s.votes for s in players))))
