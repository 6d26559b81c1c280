"""The one-page table's penalty cards, with the cap in the last place."""

from collections import defaultdict
from math import ceil
from typing import NamedTuple

from generator.color import WHITE
from generator.frame import Item, Rect, Shape
from generator.games.drinking.cards import Suit, rank_letter
from generator.games.drinking.figures import worst_case
from generator.games.drinking.game import DrinkingGame
from generator.games.drinking.penalties import penalty_cards
from generator.layout.drinking.marks import suit_color, suit_signs
from generator.layout.drinking.section import GAP, Section, Sheet, cell
from generator.layout.emblems import PANEL_RADIUS, sunburst_panel
from generator.layout.page_parts import panel
from generator.layout.shapes import icon, mix, rounded
from generator.layout.text import Type

_MOST_COLUMNS = ((7, 7), (16, 8), (30, 10), (53, 11))  # by how many places the grid has
_TALLEST_GRID = 330.0
_LOWEST_FIGURE = 17.0  # the height that a label must leave for the amount
_PADDING = 3.0


class _Tile(NamedTuple):
    """The cards of one rank that mean the same."""

    rank: int
    amount: int
    label: str | None
    icon: str
    suits: list[Suit]


def penalty_grid(sheet: Sheet, width: float, blank: bool) -> Section:
    tiles = _tiles(sheet.game)
    places = len(tiles) + 1
    rows = ceil(places / next(columns for most, columns in _MOST_COLUMNS if places <= most))
    columns = max(ceil(places / rows), 5)
    card_width = (width + GAP) / columns - GAP
    label_height = max(_label_height(sheet, tile, card_width) for tile in tiles)
    figure_height = sheet.size * {1: 7.5, 2: 6.4}.get(rows, 4.6)

    def draw(box: Rect) -> list[Item]:
        items: list[Item] = []
        for place, tile in enumerate(tiles):
            items += _card(sheet, cell(box, columns, rows, place), tile, blank)
        rest = cell(box, columns, rows, len(tiles))
        return items + _cap(sheet, rest._replace(width=box.right - rest.x), blank)

    height = rows * (figure_height + max(0, label_height - sheet.size) + GAP) - GAP
    return Section(min(height, _TALLEST_GRID), draw, stretch=0.6 * min(rows, 2))


def _tiles(game: DrinkingGame) -> list[_Tile]:
    suits = defaultdict(list)
    for card in sorted(penalty_cards(game), key=lambda card: card.rank):
        suits[card.rank, card.amount, card.label, card.icon].append(card.suit)
    return [_Tile(*meaning, alike) for meaning, alike in suits.items()]


def _label_type(sheet: Sheet) -> Type:
    return sheet.style.type("title", sheet.size, leading=1.05)


def _label_height(sheet: Sheet, tile: _Tile, card_width: float) -> float:
    """A label shrinks rather than pass about four lines."""
    if not tile.label:
        return 0
    block = _label_type(sheet).try_fit(tile.label, card_width - 2 * _PADDING, sheet.size * 4.2)
    return block.height + 2 * _PADDING


def _card(sheet: Sheet, box: Rect, tile: _Tile, blank: bool) -> list[Item]:
    """A head with the index, the amount with its unit, and any label on a band at the foot."""
    style, ink = sheet.style, sheet.style.color("ink")
    head = box._replace(height=min(box.height * 0.27, 24))
    items: list[Item] = [Shape(rounded(box, PANEL_RADIUS), style.color("paper"))]
    if not style.low_ink:
        paler = 0.5 if any(suit.red for suit in tile.suits) else 0  # so that red shows on it
        ground = mix(style.color("penalty"), WHITE, paler)
        items += sunburst_panel(style, head, ground, box.center, bottom_radius=0)
    items += _index(sheet, head, tile)
    height = min(_label_height(sheet, tile, box.width), box.height - head.height - _LOWEST_FIGURE)
    figure = Rect(box.x, head.bottom, box.width, box.height - head.height - height)
    items += _amount(sheet, figure, None if blank else tile.amount, "ink")
    if tile.label:
        band = box._replace(y=figure.bottom, height=height)
        items.append(Shape(rounded(band, 0, PANEL_RADIUS), style.color("accent-tint")))
        items += _label_type(sheet).within(tile.label, band.inset(_PADDING, 1.5), "center")
    weight = 0.7 if style.low_ink else 1.2
    return [*items, Shape(rounded(box, PANEL_RADIUS), stroke=ink, line_width=weight)]


def _index(sheet: Sheet, head: Rect, tile: _Tile) -> list[Item]:
    style, y = sheet.style, head.center[1] + 0.3
    size = max(7, min(head.height * 0.78, (head.width - 10) / (1.1 + 0.75 * len(tile.suits))))
    color = suit_color(style, tile.suits[0] if len(tile.suits) == 1 else None)
    letter, rank = rank_letter(tile.rank), style.type("title", size, color)
    x = head.x + 5 + rank.width(letter) + 1.5
    items = rank.line(letter, head.x + 5, y) + suit_signs(style, tile.suits, x, y, size * 0.75)
    if size * (1.9 + 0.75 * len(tile.suits)) + 12 < head.width:  # room even beside a 10
        items.append(
            icon(tile.icon, head.right - 5 - size * 0.4, y, size * 0.8, style.color("ink"))
        )
    return items


def _amount(sheet: Sheet, box: Rect, amount: int | None, color: str) -> list[Item]:
    """A figure over its unit or, in a low box, beside it. None leaves a space to write in."""
    style, unit = sheet.style, sheet.game.unit.word(amount)
    words = style.type("label", max(7, min(box.height * 0.24, 15)), color, leading=1)
    inner = box.inset(_PADDING, 1.5)
    if box.height < 32:
        figure = inner._replace(width=inner.width * 0.46)
        items = words.within(unit, inner._replace(x=figure.right + 2, width=inner.width * 0.52))
    else:
        block = words.fit(unit, inner.width, inner.height * 0.5, even=True)
        figure = inner._replace(height=inner.height - block.height - box.height * 0.07)
        items = block.items(inner.x, figure.bottom, "center")
    if amount is None:
        space = rounded(figure.inset(figure.width * 0.12, 2), 3)
        return [*items, Shape(space, WHITE, style.color("muted"), 0.5)]
    digits = style.type("display", min(figure.height * (0.9 if style.low_ink else 1.05), 54), color)
    return digits.line(str(amount), *figure.center, figure.width * 0.9, "center") + items


def _cap(sheet: Sheet, box: Rect, blank: bool) -> list[Item]:
    """With no cap, the worst that one match can do."""
    game, style = sheet.game, sheet.style
    key = "cap" if game.cap or blank else "no-cap"
    amount = game.cap or (None if blank else worst_case(game).anyone)
    inner, color = box.inset(_PADDING), "ink" if style.low_ink else "accent"
    head = inner._replace(height=min(box.height * 0.2, 20))
    note = style.type(
        "label", max(7, min(sheet.size - 1.5, box.height * 0.13)), "on-edge", leading=1.05
    )
    block = note.fit(sheet.phrase(f"{key}-text"), inner.width, inner.height * 0.36, even=True)
    figure = box._replace(y=head.bottom, height=inner.bottom - head.bottom - block.height)
    heading = style.type("display", max(7, head.height * 0.85), color)
    return [
        panel(sheet.style, box, "edge", "ink"),
        *heading.line(sheet.phrase(key), *head.center, head.width, "center"),
        *_amount(sheet, figure, amount, "on-edge"),
        *block.items(inner.x, figure.bottom - 1, "center"),
    ]
