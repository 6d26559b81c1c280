"""How one dilemma is scored, twists and rulings included."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.games.jailbreak.deck import Change, Dilemma, Reward, Role, Twist
from generator.theory.payoffs import Vote


class Participant(NamedTuple):
    vote: Vote
    roles: frozenset[Role] = frozenset()  # fixed before the vote
    job: str | None = None  # the newest that they held before this dilemma


def score(dilemma: Dilemma, participants: Sequence[Participant]) -> tuple[Reward, ...]:
    """Each participant's reward. A vote that a twist forces counts in place of the one cast."""
    twists = [twists_on(dilemma.twists, someone.roles, someone.job) for someone in participants]
    votes = [
        forced_vote(own) or someone.vote for own, someone in zip(twists, participants, strict=True)
    ]
    rewards = []
    for vote, own in zip(votes, twists, strict=True):
        other_defectors = votes.count(Vote.DEFECT) - (vote is Vote.DEFECT)
        printed = (dilemma.cooperate if vote is Vote.COOPERATE else dilemma.defect)[other_defectors]
        points = changed_points(printed.points, vote, own)
        rewards.append(Reward(points, printed.job if points else None))
    return tuple(rewards)


def twists_on(twists: Sequence[Twist], roles: frozenset[Role], job: str | None) -> list[Twist]:
    return [
        twist for twist in twists if (twist.who in roles if twist.job is None else twist.job == job)
    ]


def forced_vote(twists: Sequence[Twist]) -> Vote | None:
    """Of two orders to one participant, the first on the card stands."""
    return next((twist.must for twist in twists if twist.must), None)


def changed_points(points: int, vote: Vote, twists: Sequence[Twist]) -> int:
    """Double and half cancel, doubles do not stack, and halves round down."""
    changes = {twist.reward for twist in twists if twist.reward and twist.when in (None, vote)}
    if changes == {Change.DOUBLE}:
        return points * 2
    if changes == {Change.HALF}:
        return points // 2
    return points
