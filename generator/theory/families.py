"""The six families of dilemma, each defined by inequalities between payoffs."""

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import pairwise

from generator.theory.payoffs import Payoffs


class Family(StrEnum):
    PRISONERS_DILEMMA = "prisoners-dilemma"
    STAG_HUNT = "stag-hunt"
    CHICKEN = "chicken"
    VOLUNTEER = "volunteer"
    THRESHOLD = "threshold"
    COMMONS = "commons"


@lru_cache(maxsize=4096)
def classify(table: Payoffs) -> Family | None:
    c, d = table
    if not (_never_falls(c) and _never_falls(d)):
        return None
    if _rises(c) and _rises(d):
        if _is_prisoners_dilemma(table):
            return Family.PRISONERS_DILEMMA
        if _is_chicken(table):
            return Family.CHICKEN
    if _constant(c[:-1]) and c[0] < d[0] and c[-1] > d[-1]:
        return Family.STAG_HUNT
    if _constant(c) and _constant(d[1:]) and d[0] < c[0] < d[1]:
        return Family.VOLUNTEER
    if cooperators_needed(table):
        if d[-1] > c[-1] > d[0] > c[0]:
            return Family.THRESHOLD
        if d[-1] > c[-1] > c[0] > d[0]:
            return Family.COMMONS
    return None


def cooperators_needed(table: Payoffs) -> int | None:
    """For a table that just succeeds or fails, how many cooperators success takes."""
    c, d = table
    for needed in range(2, table.participants):
        if all(map(_constant, (c[: needed - 1], c[needed - 1 :], d[:needed], d[needed:]))):
            return needed
    return None


def _is_prisoners_dilemma(table: Payoffs) -> bool:
    everyone = table.participants
    return all(d > c for c, d in zip(*table, strict=True)) and all(
        table.group_total(everyone) > table.group_total(fewer) for fewer in range(everyone)
    )


def _is_chicken(table: Payoffs) -> bool:
    gains = [c - d for c, d in zip(*table, strict=True)]
    sign_changes = sum((a > 0) != (b > 0) for a, b in pairwise(gains))
    return 0 not in gains and gains[0] > 0 and sign_changes == 1


def _constant(row: Sequence[int]) -> bool:
    return len(set(row)) == 1


def _rises(row: Sequence[int]) -> bool:
    return all(a < b for a, b in pairwise(row))


def _never_falls(row: Sequence[int]) -> bool:
    return all(a <= b for a, b in pairwise(row))
