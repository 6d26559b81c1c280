"""Decides whether a card is a dilemma, as printed and with each twist applied.

A card is no dilemma when self-interest leads to one outcome, and the group would do no better by
cooperating. Nothing is then left to decide.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from generator.games.jailbreak.deck import Dilemma
from generator.games.jailbreak.twists import Role, Twist, changed, changes_after, forced_vote
from generator.text.phrases import Phrases
from generator.theory.equilibria import Player, dominant_vote, obvious_outcome, points, symmetric
from generator.theory.payoffs import Payoffs, Vote


class Flaw(NamedTuple):
    kind: Literal["no-difference", "no-temptation", "no-prize", "twist"]
    who: Role | str = ""  # whose twist it is


def why_no_dilemma(dilemma: Dilemma, say: Phrases | None = None) -> str | None:
    """A sentence on why the card leaves nothing to decide, or None for a true dilemma."""
    found = flaw(dilemma.payoffs, dilemma.twists)
    return (say or Phrases())(f"analysis.flaw-{found.kind}", who=found.who) if found else None


@lru_cache(maxsize=16384)
def flaw(table: Payoffs, twists: tuple[Twist, ...]) -> Flaw | None:
    if not twists:
        return _table_flaw(table)
    games = twisted_games(table, twists).items()
    spoilt = (Flaw("twist", who) for who, players in games if _is_settled(players))
    return flaw(table, ()) or next(spoilt, None)


def twisted_games(table: Payoffs, twists: Sequence[Twist]) -> dict[Role | str, tuple[Player, ...]]:
    """For each role or job that a twist names, the game when the first participant holds it."""
    games = {}
    for who in dict.fromkeys(twist.who for twist in twists):
        own = [twist for twist in twists if twist.who == who]
        twisted = Payoffs(
            tuple(
                changed(points, changes_after(Vote.COOPERATE, own)) for points in table.cooperate
            ),
            tuple(changed(points, changes_after(Vote.DEFECT, own)) for points in table.defect),
        )
        forced = forced_vote(own)
        games[who] = (
            Player(twisted, (forced,)) if forced else Player(twisted),
            *symmetric(table)[1:],
        )
    return games


def _table_flaw(table: Payoffs) -> Flaw | None:
    if table.cooperate == table.defect:
        return Flaw("no-difference")
    players = symmetric(table)
    if not _is_settled(players):
        return None
    return Flaw("no-prize" if dominant_vote(players) is Vote.DEFECT else "no-temptation")


def _is_settled(players: Sequence[Player]) -> bool:
    obvious = obvious_outcome(players)
    kindest = tuple(Vote.COOPERATE if Vote.COOPERATE in s.votes else Vote.DEFECT for s in players)
    return obvious is not None and sum(points(players, obvious)) >= sum(points(players, kindest))
