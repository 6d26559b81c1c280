"""How one dilemma is scored, twists and rulings included."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.games.jailbreak.deck import Dilemma, Reward
from generator.games.jailbreak.twists import Role, changed, changes_after, forced_vote, twists_on
from generator.theory.payoffs import Vote

# If more share the lowest score, as all do at the start, none of them gets the catch-up bonus.
MOST_TRAILING = 2


class Participant(NamedTuple):
    vote: Vote
    roles: frozenset[Role] = frozenset()  # fixed before the vote
    job: str | None = None  # the newest that they held before this dilemma
    trailing: bool = False  # had the lowest score, shared by MOST_TRAILING at most


def score(
    dilemma: Dilemma, participants: Sequence[Participant], bonus: int = 0
) -> tuple[Reward, ...]:
    """Each participant's reward, with `bonus` added for those trailing, after any twists.

    A vote that a twist forces counts in place of the one cast.
    """
    twists = [twists_on(dilemma.twists, someone.roles, someone.job) for someone in participants]
    votes = [
        forced_vote(own) or someone.vote for own, someone in zip(twists, participants, strict=True)
    ]
    rewards = []
    for vote, own, someone in zip(votes, twists, participants, strict=True):
        other_defectors = votes.count(Vote.DEFECT) - (vote is Vote.DEFECT)
        printed = dilemma.row(vote)[other_defectors]
        points = changed(printed.points, changes_after(vote, own))
        points += bonus * someone.trailing
        rewards.append(Reward(points, printed.job if points else None))
    return tuple(rewards)
