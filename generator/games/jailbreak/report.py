"""The report on a Jailbreak deck."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from generator.diagnostics import counted, shorten
from generator.games.jailbreak.analysis import Analysis, SolvedCard, analyze_deck
from generator.games.jailbreak.balance import FAIR_BOT, FAIR_SEAT, Balance, Bot, Bounds, LossIndex
from generator.games.jailbreak.deck import Deck
from generator.games.jailbreak.printing.report_page import analysis_page
from generator.games.jailbreak.verdict import spans
from generator.games.report import Report, columns
from generator.theory.equilibria import Outcome


def deck_report(deck: Deck) -> Report:
    analysis = analyze_deck(deck)
    return Report("\n".join(_lines(analysis)), _data(analysis), partial(analysis_page, analysis))


def _lines(analysis: Analysis) -> Iterator[str]:
    deck, verdict, at_random = analysis.deck, analysis.verdict, analysis.at_random
    cards = counted(deck.card_count, "dilemma")
    seed = "" if deck.seed is None else f", seed {deck.seed}"
    yield f"{deck.title}: {cards} for {spans(deck.table_sizes)} players{seed}"

    yield "\nCards. Equilibria are in any order, but a twist's first letter is that player's vote."
    heading = ("No.", "Title", "Family", "Dominant", "Equilibria", "With its twist")
    yield from columns([heading, *map(_card_row, analysis.cards)])
    if flawed := [card for card in analysis.cards if card.flaw]:
        yield "\nNo dilemma"
        yield from (f"  {c.number}. {shorten(c.dilemma.title)}: {c.flaw}" for c in flawed)

    yield "\nA loss index is a share of the losses over a fair share: 1 is fair, lower is stronger."
    yield "± is 95% confidence, and * marks a figure outside the fair range."
    yield f"\nRandom partners, {at_random[0].games:,} games a row. {_fair(FAIR_BOT)}"
    yield from _bot_table(at_random, deck, FAIR_BOT)
    yield f"\nPartners by reputation, {analysis.by_reputation[0].games:,} games a row"
    yield from _bot_table(analysis.by_reputation, deck, None)
    yield f"\nSeats, from the first to play, with random partners. {_fair(FAIR_SEAT)}"
    yield from columns([_seat_row(balance) for balance in at_random])

    yield "\nTiles: the most that 999 games in 1,000 take, and the games that run short"
    yield from _tile_table(analysis)
    yield f"\nVerdict: {verdict.headline}. {verdict.reason}"
    yield from (f"  {finding}" for finding in verdict.findings)


def _card_row(card: SolvedCard) -> tuple[str, ...]:
    family, dominant, equilibria, twisted = card.solution
    twists = "; ".join(f"{who}: {_unordered(found, fixed=1)}" for who, found in twisted.items())
    title = shorten(card.dilemma.title, 28)
    return (
        str(card.number),
        title,
        family or "none",
        dominant or "-",
        _unordered(equilibria),
        twists,
    )


def _unordered(outcomes: Iterable[Outcome], fixed: int = 0) -> str:
    words = {word[:fixed] + "".join(sorted(word[fixed:])) for word in _letters(outcomes)}
    return " ".join(sorted(words)) or "none"


def _letters(outcomes: Iterable[Outcome]) -> list[str]:
    return ["".join(vote[0].upper() for vote in outcome) for outcome in outcomes]


def _fair(bounds: Bounds) -> str:
    return f"Fair is {float(bounds.low):.2f} to {float(bounds.high):.2f}."


def _figure(index: LossIndex, fair: Bounds | None) -> str:
    outside = fair is not None and fair.overshoot(index.value) > 0
    return f"{float(index.value):.2f}{'*' if outside else ' '}"


def _bot_table(balances: Sequence[Balance], deck: Deck, fair: Bounds | None) -> list[str]:
    heading = ["Players", *(deck.phrases(f"analysis.{bot}") for bot in Bot)]
    rows = [
        [str(b.players), *(f"{_figure(i, fair)}±{i.margin:.2f}" for i in b.bots.values())]
        for b in balances
    ]
    return columns([heading, *rows])


def _seat_row(balance: Balance) -> tuple[str, ...]:
    margin = max(index.margin for index in balance.seats)
    figures = " ".join(_figure(index, FAIR_SEAT) for index in balance.seats)
    return f"{balance.players} players", figures, f"±{margin:.2f}"


def _tile_table(analysis: Analysis) -> list[str]:
    use = analysis.tile_use
    heading = ["Players", *(f"Worth {value}" for value in use), "Run short"]
    rows = [
        [
            str(b.players),
            *map(str, b.tiles_taken.values()),
            f"{b.games_short_of_tiles / b.games:.2%}",
        ]
        for b in analysis.at_random
    ]
    return columns([heading, *rows, ["In the kit", *(str(n) for _, n in use.values()), ""]])


def _data(analysis: Analysis) -> dict[str, Any]:
    return {
        "game": "jailbreak",
        "title": analysis.deck.title,
        "seed": analysis.deck.seed,
        "verdict": analysis.verdict.grade,
        "findings": analysis.verdict.findings,
        "cards": [_card_data(card) for card in analysis.cards],
        "simulations": [_balance_data(b) for b in (*analysis.at_random, *analysis.by_reputation)],
        "tiles": [
            {"value": value, "demand": taken, "supply": supply}
            for value, (taken, supply) in analysis.tile_use.items()
        ],
    }


def _card_data(card: SolvedCard) -> dict[str, Any]:
    family, dominant, equilibria, twisted = card.solution
    return {
        "number": card.number,
        "title": card.dilemma.title,
        "participants": card.dilemma.participants,
        "family": family,
        "dominant": dominant,
        "equilibria": _letters(equilibria),
        "twists": [{"who": who, "equilibria": _letters(found)} for who, found in twisted.items()],
        "is_dilemma": card.flaw is None,
        "why_not": card.flaw,
    }


def _balance_data(balance: Balance) -> dict[str, Any]:
    return {
        "players": balance.players,
        "partners": balance.partners,
        "games": balance.games,
        "bots": {bot: _index_data(index) for bot, index in balance.bots.items()},
        "seats": [_index_data(index) for index in balance.seats],
        "games_short_of_tiles": balance.games_short_of_tiles,
    }


def _index_data(index: LossIndex) -> dict[str, float]:
    return {"loss_index": round(float(index.value), 3), "margin": round(index.margin, 3)}
