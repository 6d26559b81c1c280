"""Jailbreak's pieces, pictured: in the box, on the table and through a turn."""

from collections.abc import Sequence

from generator.frame import Frame, Placed
from generator.games.jailbreak.deck import Dilemma, Tile
from generator.layout.rules.column import Column
from generator.layout.rules.flow import Block
from generator.layout.rules.jailbreak.stock import Stock
from generator.layout.rules.pictures import Exhibit, exhibits, fan, pile
from generator.layout.rules.tabletop import tabletop
from generator.layout.shapes import icon

_MOST_PILES_SHOWN = 4
_USUAL_TABLE = 6
_TILE_ENLARGEMENT = 1.4  # on the table, so that a tile can be read beside a card


def components(column: Column, stock: Stock) -> list[Block]:
    say = column.say
    dilemmas = fan([stock.dilemma_back, stock.front(stock.dilemmas[0])])
    shown = [Exhibit(dilemmas, say("dilemma-cards", count=len(stock.dilemmas)))]
    if count := len(stock.votes):
        note = say("vote-cards-note", pairs=count // 2)
        shown.append(Exhibit(fan(stock.vote_fronts), say("vote-cards", count=count), note))
    if stock.tiles:
        shown.append(_tiles(column, stock))
    if stock.blanks:
        name = say("rules.blanks", count=len(stock.blanks))
        shown.append(Exhibit(stock.piece(stock.blanks[0].front), name))
    return exhibits(column, shown)


def set_up_diagram(column: Column, stock: Stock) -> Block:
    middle = [(pile(stock.dilemma_back), 2)]
    if piles := [pile(stock.tile(tile)) for tile in stock.piles()[:_MOST_PILES_SHOWN]]:
        middle.append((_rows([piles], _TILE_ENLARGEMENT), 3))
    seats = min(stock.table_sizes, key=lambda size: abs(size - _USUAL_TABLE))
    return tabletop(column, seats, (fan(stock.vote_fronts), 1), middle)


def turn_in_pictures(column: Column, stock: Stock, card: Dilemma) -> list[Block]:
    ink = column.style.color("ink")
    figures = [icon("user", 15 + 28 * seat, 15, 28, ink) for seat in range(card.participants)]
    shown = [
        Exhibit(stock.front(card), column.say("draw")),
        Exhibit(Frame(28 * card.participants + 2, 30, figures), column.say("pick")),
        Exhibit(fan(stock.vote_fronts), column.say("vote")),
    ]
    if tiles := [stock.tile(tile) for tile in stock.piles()[:2]]:
        shown.append(Exhibit(_rows([tiles]), column.say("score-tiles")))
    return exhibits(column, shown, height=76)


def _tiles(column: Column, stock: Stock) -> Exhibit:
    def counted(key: str, tiles: Sequence[Tile]) -> str:
        return column.say(key, count=sum(tile.count for tile in tiles)) if tiles else ""

    jobs, vetoes = [t for t in stock.tiles if t.job], [t for t in stock.tiles if t.veto]
    notes = filter(None, (counted("with-job", jobs), counted("with-veto", vetoes)))
    rows = [list(map(stock.tile, row)) for row in (stock.piles()[:3], jobs[:1] + vetoes[:1]) if row]
    name = counted("tiles", stock.tiles)
    return Exhibit(_rows(rows), name, column.say("rules.comma").join(notes))


def _rows(rows: Sequence[Sequence[Frame]], scale: float = 1.0) -> Frame:
    """Square frames of one size, each row centred."""
    side, across = rows[0][0].width * scale, max(map(len, rows))
    gap = side * 0.08
    pitch = side + gap
    items = [
        Placed(frame, (place + (across - len(row)) / 2) * pitch, level * pitch, scale)
        for level, row in enumerate(rows)
        for place, frame in enumerate(row)
    ]
    return Frame(across * pitch - gap, len(rows) * pitch - gap, items)
