"""Whether a card is a dilemma, as printed and with each twist applied.

It is none when self-interest leads to one outcome, and the group would do no better by
cooperating. Nothing is then left to decide.
"""

from collections.abc import Sequence
from functools import lru_cache

from generator.games.jailbreak.deck import Dilemma, Role, Twist
from generator.games.jailbreak.rules import changed_points, forced_vote
from generator.theory.equilibria import Seat, dominant_vote, obvious_outcome, points, symmetric
from generator.theory.payoffs import Payoffs, Vote

_ROLE_NAMES = {
    Role.ACTIVE: "the active player",
    Role.LEADER: "the leader",
    Role.LAST: "whoever is last",
}


def why_no_dilemma(dilemma: Dilemma) -> str | None:
    """A sentence on why the card leaves nothing to decide, or None for a true dilemma."""
    return flaw(dilemma.payoffs, dilemma.twists)


@lru_cache(maxsize=16384)
def flaw(table: Payoffs, twists: tuple[Twist, ...]) -> str | None:
    if not twists:
        return _table_flaw(table)
    if plain := flaw(table, ()):
        return plain
    for who, seats in twisted_games(table, twists).items():
        if _is_settled(seats):
            return (
                f"With the twist on {describe(who)}, everyone has one sensible vote, "
                "and the group would gain nothing from more cooperation."
            )
    return None


def twisted_games(table: Payoffs, twists: Sequence[Twist]) -> dict[Role | str, tuple[Seat, ...]]:
    """For each role or job that a twist names, the game when the first participant holds it."""
    games = {}
    for who in dict.fromkeys(twist.who for twist in twists):
        own = [twist for twist in twists if twist.who == who]
        changed = Payoffs(
            tuple(changed_points(reward, Vote.COOPERATE, own) for reward in table.cooperate),
            tuple(changed_points(reward, Vote.DEFECT, own) for reward in table.defect),
        )
        forced = forced_vote(own)
        games[who] = (Seat(changed, (forced,)) if forced else Seat(changed), *symmetric(table)[1:])
    return games


def describe(who: Role | str) -> str:
    return _ROLE_NAMES[who] if isinstance(who, Role) else f"the {who}"


def _table_flaw(table: Payoffs) -> str | None:
    if table.cooperate == table.defect:
        return "Both votes always pay the same, so there is nothing to decide."
    seats = symmetric(table)
    if not _is_settled(seats):
        return None
    if dominant_vote(seats) is Vote.DEFECT:
        return "Defecting never pays less, and even all cooperating is no better than none."
    return "Cooperating is always the sensible vote, so nobody is tempted to defect."


def _is_settled(seats: Sequence[Seat]) -> bool:
    obvious = obvious_outcome(seats)
    kindest = tuple(Vote.COOPERATE if Vote.COOPERATE in s.votes else Vote.DEFECT for s in seats)
    return obvious is not None and sum(points(seats, obvious)) >= sum(points(seats, kindest))
