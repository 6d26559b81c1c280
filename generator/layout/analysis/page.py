"""The verdict on a deck and the figures behind it, on one page."""

from collections import Counter
from collections.abc import Sequence

from generator.frame import Frame, Item, Placed, Rect, Shape
from generator.games.jailbreak.analysis import Analysis
from generator.games.jailbreak.balance import FAIR_BOT, FAIR_SEAT, Balance, Bot
from generator.games.jailbreak.verdict import Grade, Verdict, spans
from generator.layout.analysis.charts import Bar, Panels, bar_chart, index_chart
from generator.layout.page_parts import heading, masthead
from generator.layout.shapes import icon, rounded
from generator.layout.style import Style
from generator.theory.families import Family
from generator.units import MM, Size

_MARGIN = 12 * MM
_WIDTH, _LEAST_HEIGHT = 527.0, 720.0  # of the design, which is scaled to the paper
_SPACE = 12.0
_MOST_FINDINGS = 6
_MOST_TILE_VALUES = 6
_GRADES = {
    Grade.BALANCED: ("cooperate", "circle-check"),
    Grade.BORDERLINE: ("accent", "circle-question"),
    Grade.UNBALANCED: ("defect", "scale-unbalanced"),
}


def analysis_page(analysis: Analysis, style: Style, paper: Size) -> Frame:
    page = Rect(0, 0, min(paper), max(paper))
    area = page.inset(min(_MARGIN, page.width / 16))
    scale = min(area.width / _WIDTH, area.height / _LEAST_HEIGHT)
    box = Rect(0, 0, area.width / scale, area.height / scale)
    content = Frame(box.width, box.height, _fill(analysis, style, box))
    return Frame(page.width, page.height, [Placed(content, area.x, area.y, scale)])


def _fill(analysis: Analysis, style: Style, box: Rect) -> list[Item]:
    say, findings = style.phrases, _findings(analysis.verdict, style)
    heights = [72, 44 + 13 * len(findings), 0, 0, 0, 128, 22]
    chart = (box.height - sum(heights) - _SPACE * (len(heights) - 1)) / 3
    head, verdict, *charts, foot, method = _rows(box, [height or chart for height in heights])
    items = _masthead(analysis, style, head) + _verdict(analysis.verdict, findings, style, verdict)
    plots = (
        ("random-partners", _bots(analysis.at_random, style), FAIR_BOT, "players"),
        ("reputation-partners", _bots(analysis.by_reputation, style), None, "players"),
        ("seats", _seats(analysis.at_random, style), FAIR_SEAT, "seat"),
    )
    for row, (key, panels, fair, along) in zip(charts, plots, strict=True):
        items += _heading(style, key, row)
        items += index_chart(style, _under_heading(row), panels, fair, say(f"analysis.{along}"))
    half = foot._replace(width=foot.width / 2 - _SPACE)
    items += _families(analysis, style, half)
    items += _tiles(analysis, style, half._replace(x=foot.right - half.width))
    games, fewer = (f"{b[0].games:,}" for b in (analysis.at_random, analysis.by_reputation))
    note = say("analysis.method", games=games, fewer_games=fewer)
    return items + style.type("body", 8, "muted").within(note, method, vertical="bottom")


def _rows(box: Rect, heights: Sequence[float]) -> list[Rect]:
    tops = (box.y + sum(heights[:row]) + _SPACE * row for row in range(len(heights)))
    return [box._replace(y=y, height=height) for y, height in zip(tops, heights, strict=True)]


def _masthead(analysis: Analysis, style: Style, box: Rect) -> list[Item]:
    deck = analysis.deck
    cards = deck.card_count
    facts = style.phrases("analysis.facts", cards=cards, players=spans(deck.table_sizes))
    return masthead(style, box, deck.title, facts)


def _findings(verdict: Verdict, style: Style) -> list[str]:
    if len(verdict.findings) <= _MOST_FINDINGS:
        return list(verdict.findings)
    shown = verdict.findings[: _MOST_FINDINGS - 1]
    return [*shown, style.phrases("analysis.more", count=len(verdict.findings) - len(shown))]


def _verdict(verdict: Verdict, findings: Sequence[str], style: Style, box: Rect) -> list[Item]:
    color, sign = _GRADES[verdict.grade]
    left, width = box.x + 46, box.width - 56
    items: list[Item] = [
        Shape(rounded(box, 6), style.color(f"{color}-tint"), style.color(color)),
        icon(sign, box.x + 23, box.y + 22, 26, style.color(color)),
        *style.type("display", 15).line(verdict.headline, left, box.y + 14, width),
        *style.type("strong", 10).line(verdict.reason, left, box.y + 31, width),
    ]
    for place, finding in enumerate(findings):
        items += style.type("body", 9.5).line(finding, left, box.y + 45 + 13 * place, width)
    return items


def _heading(style: Style, key: str, box: Rect) -> list[Item]:
    return heading(style, style.phrases(f"analysis.{key}"), box, 12)


def _under_heading(box: Rect) -> Rect:
    return box._replace(y=box.y + 18, height=box.height - 18)


def _bots(balances: Sequence[Balance], style: Style) -> Panels:
    return {
        style.phrases(f"analysis.{bot}"): {b.players: b.bots[bot] for b in balances} for bot in Bot
    }


def _seats(balances: Sequence[Balance], style: Style) -> Panels:
    return {
        style.phrases("analysis.table", players=b.players): dict(enumerate(b.seats, start=1))
        for b in balances
    }


def _families(analysis: Analysis, style: Style, box: Rect) -> list[Item]:
    counts: Counter[str] = Counter(dict.fromkeys(Family, 0))
    for card in analysis.cards:
        counts[card.solution.family or "no-family"] += card.dilemma.copies
    bars = [Bar(style.phrases(f"dilemma.{name}"), n, name, f"{n:,}") for name, n in counts.items()]
    return _heading(style, "families", box) + bar_chart(style, _under_heading(box), bars, 88)


def _tiles(analysis: Analysis, style: Style, box: Rect) -> list[Item]:
    say, use = style.phrases, analysis.tile_use
    most_used = sorted(sorted(use, key=use.__getitem__)[-_MOST_TILE_VALUES:])
    bars = []
    for place, value in enumerate(most_used):
        taken, supply = use[value]
        label = say("analysis.tile-value", value=value)
        figure = say("analysis.tile-use", taken=taken, supply=supply)
        bars.append(Bar(label, taken, f"tile-{place % 3 + 1}", figure, supply))
    short = max(b.games_short_of_tiles / b.games for b in analysis.at_random)
    note = say("analysis.tile-key", percent=f"{100 * short:.2f}")
    area = _under_heading(box)
    key = style.type("body", 8, "muted").within(note, area._replace(height=30), vertical="top")
    chart = bar_chart(style, area._replace(y=area.y + 32, height=area.height - 32), bars, 46)
    return _heading(style, "tiles", box) + key + chart
