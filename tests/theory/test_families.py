from collections import defaultdict
from itertools import combinations_with_replacement, product

import pytest

from generator.theory.catalogue import tables
from generator.theory.families import Family, classify, cooperators_needed, why_not
from generator.theory.payoffs import Payoffs

# With points from 0 to 6, for two, three and four participants.
TABLE_COUNTS = {
    Family.PRISONERS_DILEMMA: (27, 109, 95),
    Family.STAG_HUNT: (70, 126, 210),
    Family.CHICKEN: (35, 70, 35),
    Family.VOLUNTEER: (35, 35, 35),
    Family.THRESHOLD: (0, 35, 70),
    Family.COMMONS: (0, 35, 70),
}


@pytest.mark.parametrize("participants", [2, 3, 4])
def test_every_family_has_its_known_tables_and_the_catalogue_holds_them_all(participants):
    found = defaultdict(set)
    for rows in product(combinations_with_replacement(range(7), participants), repeat=2):
        found[classify(Payoffs(*rows))].add(Payoffs(*rows))
    for family, counts in TABLE_COUNTS.items():
        assert len(found[family]) == counts[participants - 2]
        assert sorted(tables(family, participants)) == sorted(found[family])


def test_tables_for_two_follow_the_textbook_inequalities():
    for r, s, t, p in product(range(7), repeat=4):
        holds = {
            Family.PRISONERS_DILEMMA: t > r > p > s and 2 * r > t + s,
            Family.STAG_HUNT: r > t >= p > s,
            Family.CHICKEN: t > r > s > p,
            Family.VOLUNTEER: t > r == s > p,
        }
        assert classify(Payoffs((s, r), (p, t))) is next((f for f in holds if holds[f]), None)


def test_the_two_of_three_card_is_in_no_family():
    assert classify(Payoffs((0, 2, 2), (1, 1, 2))) is None


def test_the_quorum_counts_the_cooperator_themself():
    assert cooperators_needed(Payoffs((0, 4, 4, 4), (1, 1, 5, 5))) == 2
    assert cooperators_needed(Payoffs((0, 0, 4, 4), (1, 1, 1, 5))) == 3


@pytest.mark.parametrize("participants", [2, 3, 4])
def test_a_table_outside_a_family_breaks_one_of_its_conditions(participants):
    for rows in product(combinations_with_replacement(range(5), participants), repeat=2):
        table = Payoffs(*rows)
        assert {f for f in Family if why_not(f, table) is None} == {classify(table)} - {None}
