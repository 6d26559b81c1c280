"""A deck's simulated figures, put into plain words."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from fractions import Fraction
from itertools import groupby
from textwrap import shorten
from typing import NamedTuple

from generator.games.jailbreak.balance import (
    FAIR_BOT,
    FAIR_SEAT,
    TOLERATED_SHORTAGE,
    Balance,
    Bot,
)
from generator.games.jailbreak.deck import PLAYER_COUNTS, Deck
from generator.games.jailbreak.picks import Wanted
from generator.games.jailbreak.twists import Role
from generator.text.phrases import Phrases

_LONGEST_LIST = 60  # characters


class Grade(StrEnum):
    BALANCED = "balanced"
    BORDERLINE = "borderline"
    UNBALANCED = "unbalanced"


class Verdict(NamedTuple):
    grade: Grade  # of the bots' and seats' loss indexes alone
    headline: str
    reason: str
    findings: Sequence[str]  # a sentence for each thing worth mending


def judge(deck: Deck, balances: Sequence[Balance], flawed_cards: Sequence[int]) -> Verdict:
    say, grade = deck.phrases, _grade(balances)
    findings = []
    if flawed_cards:
        numbers = shorten(spans(flawed_cards), _LONGEST_LIST, placeholder=" …")
        findings.append(say("analysis.flawed", count=len(flawed_cards), numbers=numbers))
    findings += _unfair_bots(balances, say)
    findings += _unfair_seat(deck, balances)
    findings += _short_tiles(deck, balances)
    if deck.players is None and (unplayable := sorted(set(PLAYER_COUNTS) - set(deck.table_sizes))):
        findings.append(say("analysis.unplayable", players=spans(unplayable)))
    return Verdict(grade, say(f"analysis.{grade}"), say(f"analysis.{grade}-because"), findings)


def spans(numbers: Iterable[int]) -> str:
    """3, 4, 5, 8 as “3–5, 8”."""
    runs = ([n for _, n in run] for _, run in groupby(enumerate(numbers), lambda at: at[1] - at[0]))
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def _grade(balances: Sequence[Balance]) -> Grade:
    bots = [(FAIR_BOT, index) for balance in balances for index in balance.bots.values()]
    seats = [(FAIR_SEAT, index) for balance in balances for index in balance.seats]
    overshoots = [(bounds.overshoot(index.value), index.margin) for bounds, index in bots + seats]
    if any(overshoot > margin for overshoot, margin in overshoots):
        return Grade.UNBALANCED
    return Grade.BORDERLINE if any(overshoot > 0 for overshoot, _ in overshoots) else Grade.BALANCED


def _unfair_bots(balances: Sequence[Balance], say: Phrases) -> Iterator[str]:
    strong, weak = set(), set()
    for bot in Bot:
        indexes = {balance.players: balance.bots[bot].value for balance in balances}
        name = say(f"analysis.{bot}")
        if tables := [players for players, index in indexes.items() if index < FAIR_BOT.low]:
            strong.add(bot)
            worst = _figure(min(indexes.values()))
            yield say("analysis.bot-strong", bot=name, players=spans(tables), index=worst)
        if tables := [players for players, index in indexes.items() if index > FAIR_BOT.high]:
            weak.add(bot)
            worst = _figure(max(indexes.values()))
            yield say("analysis.bot-weak", bot=name, players=spans(tables), index=worst)
    tempting = Bot.ALWAYS_DEFECT in strong or Bot.ALWAYS_COOPERATE in weak
    if tempting != (Bot.ALWAYS_DEFECT in weak or Bot.ALWAYS_COOPERATE in strong):
        yield say("analysis.tempting" if tempting else "analysis.not-tempting")


def _unfair_seat(deck: Deck, balances: Sequence[Balance]) -> Iterator[str]:
    """Only the worst, since the others usually share its cause."""
    overshoot, players, seat, index = max(
        (FAIR_SEAT.overshoot(index.value), balance.players, seat, index.value)
        for balance in balances
        for seat, index in enumerate(balance.seats, start=1)
    )
    if overshoot <= 0:
        return
    key = "analysis.seat-strong" if index < 1 else "analysis.seat-weak"
    yield deck.phrases(key, seat=seat, players=players, index=_figure(index))
    helps_last = any(
        card.wants is Wanted.LAST or any(twist.who is Role.LAST for twist in card.twists)
        for card in deck.dilemmas
    )
    if helps_last and (index < 1) == (2 * seat > players):
        yield deck.phrases("analysis.favours-late-seats")


def _short_tiles(deck: Deck, balances: Sequence[Balance]) -> Iterator[str]:
    shortage = {b.players: Fraction(b.games_short_of_tiles, b.games) for b in balances}
    if short := [players for players, share in shortage.items() if share > TOLERATED_SHORTAGE]:
        percent = f"{float(100 * max(shortage.values())):.1f}"
        yield deck.phrases("analysis.tiles-short", percent=percent, players=spans(short))
        if deck.tiles:
            yield deck.phrases("analysis.own-tiles")


def _figure(index: Fraction) -> str:
    return f"{float(index):.2f}"
