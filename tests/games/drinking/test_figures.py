from dataclasses import replace
from fractions import Fraction as F  # noqa: N817
from itertools import permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.games.drinking.cards import RANKS, CardName
from generator.games.drinking.figures import expected, kind_of_game, per_round, worst_case
from generator.games.drinking.game import DrinkingGame, Penalty, Values, Variant
from generator.games.drinking.match import Hand, Result, settle
from generator.games.drinking.outcomes import Outcome, Position, Sum
from generator.theory.families import Family

FACE = DrinkingGame("Test")
HALVED = replace(FACE, values=Values.HALF)


def with_amounts(amounts, **settings):
    entries = [*map(Penalty, amounts), *[Penalty(removed=True)] * len(RANKS)]
    penalties = dict(zip(map(CardName, RANKS), entries, strict=False))
    return replace(FACE, penalties=penalties, **settings)


@pytest.mark.parametrize(
    ("game", "at_half", "with_hand_outs", "at_always", "worst"),
    [
        (FACE, F(21, 4), F(35, 4), 14, (13, 25, 36)),
        (with_amounts([1, 2, 3, 4, 5]), F(9, 4), F(15, 4), 6, (5, 9, 12)),
        (HALVED, F(147, 52), F(245, 52), F(98, 13), (7, 13, 19)),
        (replace(FACE, cap=5), F(239, 104), None, F(129, 26), (5, 5, 5)),
    ],
)
def test_the_known_figures(game, at_half, with_hand_outs, at_always, worst):
    means = expected(game)
    assert (means.own_at_half, means.own_at_always) == (at_half, at_always)
    assert worst_case(game)[:3] == worst
    if with_hand_outs:
        assert means.own_at_half + means.handed_out_at_half == with_hand_outs


sums = st.builds(Sum, *[st.integers(0, 2)] * 4)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(
    amounts=st.lists(st.integers(0, 6), min_size=3, max_size=5),
    cap=st.none() | st.integers(1, 20),
    outcomes=st.fixed_dictionaries({p: st.builds(Outcome, sums, sums) for p in Position}),
)
def test_the_shortcuts_agree_with_playing_every_deal(amounts, cap, outcomes):
    game = with_amounts(amounts, cap=cap, outcomes=outcomes)
    played = [
        settle(game, Hand(a, mine), Hand(b, theirs), middle)
        for a, b, middle in permutations(amounts, 3)
        for mine, theirs in product((False, True), repeat=2)
    ]
    loads = [me.takes + (0 if me.position.alike else they.gives) for me, they in played]
    loads += [me.gives + they.gives for me, they in played]
    assert worst_case(game).anyone == min(max(loads), cap or max(loads))
    assert expected(game).own_at_half == F(sum(me.takes for me, _ in played), len(played))
    assert expected(game).handed_out_at_half == F(sum(me.gives for me, _ in played), len(played))


@pytest.mark.parametrize(
    ("variants", "snitches", "first", "second"),
    [
        ((), (False, False), (0, 0), (0, 0)),
        ((), (False, True), (2, 0), (0, 12)),
        ((), (True, True), (9, 0), (12, 0)),
        ((Variant.BLAME,), (False, False), (0, 2), (0, 5)),
        ((Variant.TRUE_DILEMMA,), (False, False), (1, 0), (1, 0)),
        ((Variant.TRUE_DILEMMA,), (False, True), (10, 0), (0, 0)),
        ((Variant.TRUE_DILEMMA,), (True, True), (3, 0), (6, 0)),
    ],
)
def test_a_match_with_2_and_5_held_and_7_in_the_middle(variants, snitches, first, second):
    game = replace(FACE, variants=variants)
    assert settle(game, Hand(2, snitches[0]), Hand(5, snitches[1]), 7) == (
        Result(Position.of(*snitches), *first),
        Result(Position.of(*reversed(snitches)), *second),
    )


@pytest.mark.parametrize(
    ("settings", "kind"),
    [
        ({}, Family.CHICKEN),
        ({"cap": 5}, Family.CHICKEN),
        ({"variants": (Variant.BLAME,)}, Family.CHICKEN),
        ({"variants": (Variant.TRUE_DILEMMA,)}, Family.PRISONERS_DILEMMA),
        ({"variants": (Variant.TRUE_DILEMMA,), "cap": 5}, Family.PRISONERS_DILEMMA),
        ({"variants": (Variant.TRUE_DILEMMA,), "cap": 1}, None),
    ],
)
def test_the_kind_of_game(settings, kind):
    assert kind_of_game(expected(replace(HALVED, **settings))) is kind


@pytest.mark.parametrize(
    ("players", "variants", "matches", "at_always", "worst"),
    [
        (6, (), 3, 14, 36 + 2 * 25),
        (7, (), 3, 12, 36 + 2 * 25),
        (6, (Variant.BRACKET,), 6, 28, 2 * 36 + 4 * 25),
        (6, (Variant.RANDOM_PAIRS,), 3, 14, 3 * 36),
    ],
)
def test_a_round(players, variants, matches, at_always, worst):
    game = replace(FACE, players=players, variants=variants)
    round_ = per_round(game, expected(game), worst_case(game))
    assert (round_.matches, round_.own_at_always, round_.worst) == (matches, at_always, worst)


def test_a_second_pack_can_deal_two_kings():
    assert worst_case(replace(FACE, players=10, variants=(Variant.QUICK,))).double == 26
