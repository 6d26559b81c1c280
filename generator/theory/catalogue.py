"""The tables of each family whose points fit on a few tiles."""

from functools import cache
from itertools import combinations, combinations_with_replacement, product

from generator.theory.families import Family, classify
from generator.theory.payoffs import Payoffs

POINTS = range(7)


@cache
def tables(family: Family, participants: int) -> tuple[Payoffs, ...]:
    """Lists every such table of this family and size, in a fixed order."""
    candidates = (Payoffs(c, d) for c, d in _rows(family, participants))
    return tuple(table for table in candidates if classify(table) is family)


def _rows(family: Family, n: int) -> list[tuple[tuple[int, ...], tuple[int, ...]]]:
    """Rows of the family's shape, which are far fewer than all rows."""
    if family in (Family.PRISONERS_DILEMMA, Family.CHICKEN):
        return list(product(combinations(POINTS, n), combinations(POINTS, n)))
    if family is Family.STAG_HUNT:
        return [
            (_step(low, high, n - 1, n), safe)
            for low, high in combinations(POINTS, 2)
            for safe in combinations_with_replacement(range(low + 1, high), n)
        ]
    if family is Family.VOLUNTEER:
        return [((b,) * n, _step(a, c, 1, n)) for a, b, c in combinations(POINTS, 3)]
    return [
        (_step(c_fail, c_win, needed - 1, n), _step(d_fail, d_win, needed, n))
        for needed in range(2, n)
        for a, b, c_win, d_win in combinations(POINTS, 4)
        for c_fail, d_fail in ((a, b), (b, a))
    ]


def _step(low: int, high: int, first_high: int, length: int) -> tuple[int, ...]:
    return (low,) * first_high + (high,) * (length - first_high)
