"""A turn played through on one of the deck's own cards, and scored by the game's rules."""

from generator.frame import Item, Placed, Rect
from generator.games.jailbreak import example
from generator.layout.emblems import vote_emblem
from generator.layout.page_parts import panel
from generator.layout.rules.column import Column
from generator.layout.rules.flow import Block, stacked
from generator.layout.rules.jailbreak.stock import Stock
from generator.layout.rules.pictures import beside

_CARD_SHARE = 0.37
_TILE = 25.0
_TILES_WIDTH = 53.0


def worked_example(column: Column, stock: Stock) -> list[Block]:
    card, scene, parts = example.worked_example(stock.deck)
    width = column.width * _CARD_SHARE
    rows = [_row(column.narrowed(width + 12), stock, part) for part in parts]
    return column.section(
        "rules.example", column.paragraph(scene), beside(column, stock.front(card), width, rows)
    )


def _row(column: Column, stock: Stock, part: example.ExampleRow) -> Block:
    """A participant's vote, how their reward comes about, and the tiles that pay it."""
    style, vote, lead = column.style, part.vote, part.lead
    tiles = [stock.tile(tile) for tile in part.tiles]
    margin = column.narrowed(36 + (_TILES_WIDTH + 8 if stock.tiles else 4))
    head, rest = margin.paragraph("", lead), margin.paragraph(part.text)
    words = stacked([*head, rest[0]._replace(space=0), *rest[1:]])

    def draw(box: Rect) -> list[Item]:
        y = box.center[1]
        items: list[Item] = [panel(column.style, box, f"{vote}-tint", vote)]
        items += vote_emblem(style, vote, box.x + 18, y, 12)
        items += words.draw(Rect(box.x + 36, y - words.height / 2, margin.width, words.height))
        side = _TILE if len(tiles) <= 2 else _TILES_WIDTH / 3
        step = min(side + 3, (_TILES_WIDTH - side) / max(1, len(tiles) - 1))
        for place, tile in enumerate(tiles):
            x = box.right - 5 - side - step * (len(tiles) - 1 - place)
            items.append(Placed(tile, x, y - side / 2, side / tile.width))
        return items

    return Block(words.height + 10, draw, space=4, stretch=10)
