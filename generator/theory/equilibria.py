"""Dominant choices and pure equilibria, where each participant may have a table of their own."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from generator.theory.payoffs import Payoffs, Vote

Profile = tuple[Vote, ...]  # a vote for each participant


class Player(NamedTuple):
    """One participant in a game: what they are paid, and the votes that they may cast."""

    table: Payoffs
    votes: tuple[Vote, ...] = tuple(Vote)  # those open to them


def symmetric(table: Payoffs) -> tuple[Player, ...]:
    return (Player(table),) * table.participants


def points(players: Sequence[Player], outcome: Profile) -> tuple[int, ...]:
    cooperators = outcome.count(Vote.COOPERATE)
    return tuple(
        table.cooperate[cooperators - 1] if vote is Vote.COOPERATE else table.defect[cooperators]
        for (table, _), vote in zip(players, outcome, strict=True)
    )


def dominant_vote(players: Sequence[Player], index: int = 0) -> Vote | None:
    """The open vote that never pays this participant less than the other, and sometimes more."""
    if len(players[index].votes) == 1:
        return players[index].votes[0]
    others = [player.votes for place, player in enumerate(players) if place != index]
    fewest = sum(Vote.DEFECT not in votes for votes in others)
    most = sum(Vote.COOPERATE in votes for votes in others)
    cooperate, defect = players[index].table
    gains = [cooperate[k] - defect[k] for k in range(fewest, most + 1)]
    if min(gains) >= 0 < max(gains):
        return Vote.COOPERATE
    if min(gains) < 0 >= max(gains):
        return Vote.DEFECT
    return None


def pure_equilibria(players: Sequence[Player]) -> list[Profile]:
    """The outcomes in which nobody would gain by being the only one to change their vote."""
    outcomes = product(*(player.votes for player in players))
    return [outcome for outcome in outcomes if _is_stable(players, outcome)]


def obvious_outcome(players: Sequence[Player]) -> Profile | None:
    """Where self-interest leads, if it leads to one place: dominant votes, then best replies."""
    narrowed = [
        Player(player.table, (vote,)) if (vote := dominant_vote(players, index)) else player
        for index, player in enumerate(players)
    ]
    equilibria = pure_equilibria(narrowed)
    return equilibria[0] if len(equilibria) == 1 else None


def _is_stable(players: Sequence[Player], outcome: Profile) -> bool:
    cooperators = outcome.count(Vote.COOPERATE)
    for (table, open_votes), vote in zip(players, outcome, strict=True):
        cooperates = vote is Vote.COOPERATE
        others = cooperators - cooperates
        gain = table.cooperate[others] - table.defect[others]
        if len(open_votes) > 1 and (gain < 0 if cooperates else gain > 0):
            return False
    return True
