"""Figures in rows and columns."""

from collections.abc import Sequence
from math import ceil

from generator.frame import Item, Rect, Shape
from generator.layout.page_parts import panel
from generator.layout.rules.column import Column, wrapped
from generator.layout.rules.flow import Block
from generator.layout.shapes import line, rounded

_PADDING = 3.5
_GAP = 3.0
_WRITING_ROW, _TALLEST_WRITING_ROW = 14.5, 25.0


def table(column: Column, rows: Sequence[Sequence[str]], first_share: float = 0.3) -> Block:
    """The first row and the first column are headings."""
    first = column.width * first_share
    pitch = (column.width - first) / (len(rows[0]) - 1)
    cells = []
    for index, (name, *figures) in enumerate(rows):
        face = column.type("label" if index else "title", "ink" if index else "on-edge", 10.5)
        cells.append([wrapped(face, name, first - 10)])
        cells[-1] += [wrapped(face, figure, pitch - 4, even=True) for figure in figures]
    heights = [max(cell.height for cell in row) + 2 * _PADDING for row in cells]

    def draw(box: Rect) -> list[Item]:
        items, y = _ruled(column, box, heights), box.y
        for (name, *figures), height in zip(cells, heights, strict=True):
            items += name.items(box.x + 7, y + (height - name.height) / 2)
            for place, figure in enumerate(figures):
                x = box.x + first + place * pitch + 2
                items += figure.items(x, y + (height - figure.height) / 2, "center")
            y += height
        return items

    return Block(sum(heights), draw, space=8)


def writing_grid(column: Column, labels: Sequence[str], columns: int) -> Block:
    """A labelled row to write in for each label. The first and the last are taller."""
    face = column.type("title")
    first = min(max(map(face.width, labels)) + 18, column.width / 3)
    weights = [1.5, *[1.0] * (len(labels) - 2), 1.5]

    def draw(box: Rect) -> list[Item]:
        heights = [box.height * weight / sum(weights) for weight in weights]
        foot = box._replace(y=box.bottom - heights[-1], height=heights[-1])
        tint = column.style.color("accent-tint")
        items: list[Item] = [Shape(rounded(box._replace(height=heights[0]), 5, 0), tint)]
        items.append(Shape(rounded(foot, 0, 5), tint))
        xs = (box.x + first + place * (box.width - first) / columns for place in range(columns))
        uprights = tuple(step for x in xs for step in line(x, box.y, x, box.bottom))
        items += _rules(column, box, heights)
        items.append(Shape(uprights, stroke=column.style.color("muted"), line_width=0.5))
        y = box.y
        for label, height in zip(labels, heights, strict=True):
            items += face.line(label, box.x + first / 2, y + height / 2, first - 4, "center")
            y += height
        return items

    spare = (_TALLEST_WRITING_ROW - _WRITING_ROW) * sum(weights)
    return Block(_WRITING_ROW * sum(weights), draw, space=8, stretch=spare)


def chips(column: Column, entries: Sequence[Sequence[str]], narrowest: float) -> list[Block]:
    """Rows of small panels, each with a bold first line over any others."""
    most = max(1, int((column.width + _GAP) // (narrowest + _GAP)))
    across = min(most, max(ceil(len(entries) / ceil(len(entries) / most)), 3))
    pitch = (column.width + _GAP) / across
    rows = (entries[first : first + across] for first in range(0, len(entries), across))
    first, *rest = (_chip_row(column, row, pitch) for row in rows)
    return [first._replace(space=8), *rest]


def _chip_row(column: Column, row: Sequence[Sequence[str]], pitch: float) -> Block:
    width = pitch - _GAP
    bold, plain = column.type("title", size=12), column.style.type("label", 10, "ink", 10, 1.1)
    cells = [
        [
            wrapped(plain if index else bold, text, width - 6, True)
            for index, text in enumerate(chip)
        ]
        for chip in row
    ]
    height = max(sum(words.height + 2 for words in cell) for cell in cells) + 2 * _PADDING

    def draw(box: Rect) -> list[Item]:
        items: list[Item] = []
        for place, cell in enumerate(cells):
            chip = Rect(box.x + place * pitch, box.y, width, box.height)
            items.append(panel(column.style, chip, "accent-tint", "accent", 4))
            y = chip.y + _PADDING + 1 + (box.height - height) / 2
            for words in cell:
                items += words.items(chip.x + 3, y, "center")
                y += words.height + 2
        return items

    return Block(height, draw, space=_GAP, stretch=8)


def _ruled(column: Column, box: Rect, heights: Sequence[float]) -> list[Item]:
    head = rounded(box._replace(height=heights[0]), 5, 0)
    return [Shape(head, column.style.color("edge")), *_rules(column, box, heights)]


def _rules(column: Column, box: Rect, heights: Sequence[float]) -> list[Item]:
    ys = (box.y + sum(heights[:row]) for row in range(1, len(heights)))
    rules = tuple(step for y in ys for step in line(box.x, y, box.right, y))
    return [
        Shape(rules, stroke=column.style.color("line"), line_width=0.6),
        Shape(rounded(box, 5), stroke=column.style.color("ink"), line_width=0.8),
    ]
