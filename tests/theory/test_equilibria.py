from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.theory.catalogue import tables
from generator.theory.equilibria import Seat, dominant_vote, points, pure_equilibria, symmetric
from generator.theory.families import Family, cooperators_needed
from generator.theory.payoffs import Payoffs, Vote

C, D = Vote


def letters(seats):
    return {"".join(vote[0].upper() for vote in outcome) for outcome in pure_equilibria(seats)}


def test_the_two_of_three_card():
    seats = symmetric(Payoffs((0, 2, 2), (1, 1, 2)))
    assert letters(seats) == {"DDD", "CCC", "CCD", "CDC", "DCC"}
    assert dominant_vote(seats) is None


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
        seats = symmetric(table)
        assert {outcome.count(C) for outcome in pure_equilibria(seats)} == expected
        assert dominant_vote(seats) is (D if family is Family.PRISONERS_DILEMMA else None)


def test_a_forced_vote_can_make_anothers_vote_dominant():
    stag_hunt = Payoffs((0, 5), (2, 2))
    seats = [Seat(stag_hunt, (C,)), Seat(stag_hunt)]
    assert dominant_vote(seats, 1) is C
    assert letters(seats) == {"CC"}


def test_matching_pennies_has_no_pure_equilibrium():
    assert not letters([Seat(Payoffs((0, 1), (1, 0))), Seat(Payoffs((1, 0), (0, 1)))])


@st.composite
def games(draw):
    n = draw(st.integers(2, 4))
    row = st.tuples(*[st.integers(0, 3)] * n)
    seat = st.builds(Seat, st.builds(Payoffs, row, row), st.sampled_from([(C, D), (C,), (D,)]))
    return [draw(seat) for _ in range(n)]


@settings(derandomize=True, deadline=None)
@given(games())
def test_an_equilibrium_is_an_outcome_that_nobody_would_leave_alone(seats):
    def stable(outcome):
        return all(
            points(seats, (*outcome[:i], vote, *outcome[i + 1 :]))[i] <= points(seats, outcome)[i]
            for i, seat in enumerate(seats)
            for vote in seat.votes
        )

    assert pure_equilibria(seats) == list(filter(stable, product(*(s.votes for s in seats))))
