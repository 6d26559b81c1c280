"""The verdict on a deck and the figures behind it, on one page."""

from collections import Counter
from collections.abc import Sequence

from generator.components.single_page import single_page
from generator.frame import Frame
from generator.games.jailbreak import fairness
from generator.games.jailbreak.analysis import Analysis
from generator.games.jailbreak.fairness import FAIR_TURNS, OPEN_GAME, Balance, Bot, Suspense
from generator.games.jailbreak.printing.cards import NO_FAMILY, tile_color
from generator.games.jailbreak.printing.charts import Bar, IndexChart, Panels, bar_fields
from generator.games.jailbreak.verdict import Grade, Verdict, spans
from generator.looks.style import Style
from generator.text.phrases import Phrases
from generator.theory.families import Family
from generator.units import MM, Size

_MARGIN = 12 * MM
_ZOOMS = (1.05, 1, 0.95, 0.9, 0.85, 0.8, 0.75)
_MOST_FINDINGS = 6
_MOST_TILE_VALUES = 6
_GRADES = {
    Grade.BALANCED: ("cooperate", "circle-check"),
    Grade.BORDERLINE: ("accent", "circle-question"),
    Grade.UNBALANCED: ("defect", "scale-unbalanced"),
}


def analysis_page(analysis: Analysis, style: Style, paper: Size) -> Frame:
    deck, say, at_random = analysis.deck, style.phrases, analysis.at_random
    plots = (
        ("random-partners", "players", _bots(at_random, say), fairness.FAIR_BOT),
        ("reputation-partners", "players", _bots(analysis.by_reputation, say), None),
        ("seats", "seat", _seats(at_random, say), fairness.FAIR_SEAT),
        ("sharp-seats", "seat", _seats(analysis.suspense, say), fairness.FAIR_SHARP_SEAT),
    )
    charts = [
        {"heading": say(f"analysis.{heading}"), "along": say(f"analysis.{along}")}
        | IndexChart(style, panels, fair).fields()
        for heading, along, panels, fair in plots
    ]
    short = max(balance.games_short_of_tiles / balance.games for balance in at_random)
    simulations = (at_random, analysis.by_reputation, analysis.suspense)
    games, fewer, sharp = (say.number(tables[0].games) for tables in simulations)
    page = style.box(
        "report-page",
        title=deck.title,
        facts=say("analysis.facts", cards=deck.card_count, players=spans(deck.table_sizes, say)),
        charts=charts,
        suspense=_suspense(analysis.suspense, style),
        families=bar_fields(_families(analysis, say)),
        tiles=bar_fields(_tiles(analysis, say)),
        tile_note=say("analysis.tile-key", percent=say.number(100 * short, 2)),
        method=say("analysis.method", games=games, fewer_games=fewer, sharp_games=sharp),
        **_verdict(analysis.verdict, say),
    )
    return single_page(page, style, paper, min(_MARGIN, min(paper) / 16), _ZOOMS)


def _verdict(verdict: Verdict, say: Phrases) -> dict[str, object]:
    findings, (color, icon) = list(verdict.findings), _GRADES[verdict.grade]
    if (extra := len(findings) - _MOST_FINDINGS) > 0:
        findings[_MOST_FINDINGS - 1 :] = [say("analysis.more", count=extra + 1)]
    return verdict._asdict() | {"color": color, "icon": icon, "findings": findings}


def _suspense(tables: Sequence[Suspense], style: Style) -> list[dict[str, object]]:
    say, charts = style.phrases, []
    loses = {table.players: table.half_time_last_loses for table in tables}
    turns = {table.players: table.least_played_share for table in tables}
    plots = ("half-time-last-loses", OPEN_GAME, loses), ("least-played-share", FAIR_TURNS, turns)
    for title, fair, shares in plots:
        points = {n: fairness.LossIndex(own, fairness.SHARE_MARGIN) for n, own in shares.items()}
        chart = IndexChart(style, {say(f"analysis.{title}"): points}, fair, shares=True)
        charts.append({"along": say("analysis.players")} | chart.fields())
    return charts


def _bots(balances: Sequence[Balance], say: Phrases) -> Panels:
    return {say(f"analysis.{bot}"): {b.players: b.bots[bot] for b in balances} for bot in Bot}


def _seats(balances: Sequence[Balance | Suspense], say: Phrases) -> Panels:
    return {say("analysis.table", players=b.players): dict(enumerate(b.seats, 1)) for b in balances}


def _families(analysis: Analysis, say: Phrases) -> list[Bar]:
    counts: Counter[str] = Counter(dict.fromkeys(Family, 0))
    for card in analysis.cards:
        counts[card.solution.family or NO_FAMILY] += card.dilemma.copies
    return [Bar(say(f"dilemma.{name}"), n, name, say.number(n)) for name, n in counts.items()]


def _tiles(analysis: Analysis, say: Phrases) -> list[Bar]:
    use, bars = analysis.tile_use, []
    for value in sorted(sorted(use, key=use.__getitem__)[-_MOST_TILE_VALUES:]):
        (taken, supply), label = use[value], say("analysis.tile-value", value=value)
        figure = say("analysis.tile-use", taken=taken, supply=supply)
        bars.append(Bar(label, taken, tile_color(value, use), figure, supply))
    return bars
