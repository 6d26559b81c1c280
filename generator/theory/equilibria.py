"""Dominant choices and pure equilibria, where each participant may have a table of their own."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from generator.theory.payoffs import Payoffs, Vote

Outcome = tuple[Vote, ...]  # a vote for each participant


class Seat(NamedTuple):
    """One participant's side of a game."""

    table: Payoffs
    votes: tuple[Vote, ...] = tuple(Vote)  # those open to them


def symmetric(table: Payoffs) -> tuple[Seat, ...]:
    return (Seat(table),) * table.participants


def points(seats: Sequence[Seat], outcome: Outcome) -> tuple[int, ...]:
    cooperators = outcome.count(Vote.COOPERATE)
    return tuple(
        table.cooperate[cooperators - 1] if vote is Vote.COOPERATE else table.defect[cooperators]
        for (table, _), vote in zip(seats, outcome, strict=True)
    )


def dominant_vote(seats: Sequence[Seat], index: int = 0) -> Vote | None:
    """The open vote that never pays this participant less than the other, and sometimes more."""
    if len(seats[index].votes) == 1:
        return seats[index].votes[0]
    others = [seat.votes for place, seat in enumerate(seats) if place != index]
    fewest = sum(Vote.DEFECT not in votes for votes in others)
    most = sum(Vote.COOPERATE in votes for votes in others)
    cooperate, defect = seats[index].table
    gains = [cooperate[k] - defect[k] for k in range(fewest, most + 1)]
    if min(gains) >= 0 < max(gains):
        return Vote.COOPERATE
    if min(gains) < 0 >= max(gains):
        return Vote.DEFECT
    return None


def pure_equilibria(seats: Sequence[Seat]) -> list[Outcome]:
    """The outcomes in which nobody would gain by being the only one to change their vote."""
    outcomes = product(*(seat.votes for seat in seats))
    return [outcome for outcome in outcomes if _is_stable(seats, outcome)]


def obvious_outcome(seats: Sequence[Seat]) -> Outcome | None:
    """Where self-interest leads, if it leads to one place: dominant votes, then best replies."""
    narrowed = [
        Seat(seat.table, (vote,)) if (vote := dominant_vote(seats, index)) else seat
        for index, seat in enumerate(seats)
    ]
    equilibria = pure_equilibria(narrowed)
    return equilibria[0] if len(equilibria) == 1 else None


def _is_stable(seats: Sequence[Seat], outcome: Outcome) -> bool:
    cooperators = outcome.count(Vote.COOPERATE)
    for (table, open_votes), vote in zip(seats, outcome, strict=True):
        cooperates = vote is Vote.COOPERATE
        others = cooperators - cooperates
        gain = table.cooperate[others] - table.defect[others]
        if len(open_votes) > 1 and (gain < 0 if cooperates else gain > 0):
            return False
    return True
