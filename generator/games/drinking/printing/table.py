"""The whole game on one page, for an ordinary pack. Its text is as large as the page allows."""

from collections.abc import Sequence
from math import ceil

from generator.components.rulebook.manuscript import numbered
from generator.components.single_page import DESIGN, printable_area, single_page
from generator.diagnostics import NOWHERE, option, place_of
from generator.frame import Frame
from generator.games.drinking import wording
from generator.games.drinking.cards import Suit
from generator.games.drinking.figures import worst_case
from generator.games.drinking.game import DrinkingGame, Variant
from generator.games.drinking.penalties import alike_penalties
from generator.games.drinking.printing.cards import suit_color
from generator.games.drinking.printing.outcomes import outcome_fields
from generator.games.drinking.setup import set_up
from generator.looks.style import Style, zoom_to_fit
from generator.text.phrases import joined
from generator.units import Size

_SMALLEST_SCALE = 0.65  # A5
_ZOOMS = [percent / 100 for percent in range(120, 54, -3)]
_MOST_MATCHES_LISTED = 54
_MOST_MATCHES_ACROSS = 9
_MOST_COLUMNS = ((7, 7), (16, 8), (30, 10), (53, 11))  # by how many places the penalties take

_Fields = dict[str, object]


def table_page(
    game: DrinkingGame, style: Style, paper: Size, margin: float, blank: bool = False
) -> Frame:
    """With `blank`, amounts are left to write in."""
    if zoom_to_fit(DESIGN, printable_area(paper, margin)) < _SMALLEST_SCALE:
        fix = f"Use a larger {option('paper')} or a smaller {option('margin')}."
        style.problems.error(NOWHERE, f"The table would be too small to read on {paper}.", fix)
        return Frame(*paper, [])
    say, hand_outs = game.phrases, wording.hand_outs(game)
    facts = [wording.tagline(game), wording.players(game), *wording.variant_names(game)]
    page = style.box(
        "table-page",
        title=game.title,
        facts=say("table.separator").join(facts),
        roles=_roles(game),
        steps=_steps(game),
        hand_outs=joined([hand_outs, say("table.over-cap") if game.cap and hand_outs else ""]),
        ending=wording.ending(game),
        safety=wording.safety(game),
        **outcome_fields(game),
        **_order_of_matches(game),
        **_penalties(game, blank),
    )
    longest = max((game.unit.plural, *say.typed()), key=len)
    return single_page(page, style, paper, margin, _ZOOMS, place_of(longest))


def _suits(suits: Sequence[Suit]) -> list[_Fields]:
    return [{"suit": suit, "color": suit_color(suit)} for suit in suits]


def _roles(game: DrinkingGame) -> list[_Fields]:
    return [
        role._asdict()
        | {"suits": _suits(suits), "weight": max(len(role.text), 80) + 22, "first": not index}
        for index, (role, suits) in enumerate(zip(set_up(game), game.suits, strict=True))
    ]


def _steps(game: DrinkingGame) -> list[_Fields]:
    *steps, last = numbered(wording.steps(game))
    return [
        *(step | {"last": False, "grow": 1} for step in steps),
        last | {"last": True, "grow": 0},
    ]


def _order_of_matches(game: DrinkingGame) -> _Fields:
    """Numbers a bracket's matches. A very long list skips its middle, which is plain."""
    if Variant.BRACKET not in game.variants:
        return {"matches": []}
    order, note = wording.order_of_matches(game)
    listed: list[_Fields] = [
        {"number": number}
        | {"first": wording.seat_name(game, first), "first_color": suit_color(first.suit)}
        | {"second": wording.seat_name(game, second), "second_color": suit_color(second.suit)}
        for number, (first, second) in enumerate(order, start=1)
    ]
    if len(listed) > _MOST_MATCHES_LISTED:
        listed[_MOST_MATCHES_LISTED // 2 + 2 : -3] = [{"number": None}]
    across = ceil(len(listed) / ceil(len(listed) / _MOST_MATCHES_ACROSS))
    return {"matches": listed, "matches_across": across, "order_note": note}


def _penalties(game: DrinkingGame, blank: bool) -> _Fields:
    """Gives each penalty a place in a grid, and the cap the last."""

    def figure(amount: int | None) -> _Fields:
        return {"amount": amount, "unit": game.unit.word(amount), "blank": amount is None}

    penalties = [
        figure(None if blank else card.amount)
        | {"label": card.label, "icon": card.icon, "suits": _suits(suits)}
        | {"rank": wording.rank_name(game, card.rank), "red": any(suit.red for suit in suits)}
        | {"rank_color": suit_color(suits[0] if len(suits) == 1 else None)}
        for card, suits in alike_penalties(game)
    ]
    key = "table.cap" if game.cap or blank else "table.no-cap"
    cap = figure(game.cap or (None if blank else worst_case(game).anyone))
    places = len(penalties) + 1
    rows = ceil(places / next(columns for most, columns in _MOST_COLUMNS if places <= most))
    return {
        "penalties": penalties,
        "cap": [cap | {"heading": game.phrases(key), "note": game.phrases(f"{key}-text")}],
        "across": max(ceil(places / rows), 5),
        "head_height": 20 if rows <= 2 else 15,
        "figure_height": {1: 62, 2: 46}.get(rows, 26),
    }
