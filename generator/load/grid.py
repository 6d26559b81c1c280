"""A spreadsheet's cells, whichever format they came in."""

from string import ascii_uppercase
from typing import NamedTuple

from generator.diagnostics import DeckError, Place, Source, failure
from generator.load.limits import MOST_CARDS

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


class Doubtful(str):
    """The text of a cell that the spreadsheet program has changed from what was typed."""

    __slots__ = ()


class Row(NamedTuple):
    number: int  # as a spreadsheet program shows it
    line: int  # of the source, for quoting
    cells: dict[int, str]  # by column, from 0; blank cells and rows are left out


class Grid(NamedTuple):
    source: Source
    rows: list[Row]
    sheet: str = ""

    def address(self, row: Row, column: int | None = None) -> str:
        sheet = f"sheet “{self.sheet}”, " if self.sheet else ""
        return f"{sheet}row {row.number}{'' if column is None else f', column {letters(column)}'}"

    def place(self, row: Row, column: int | None = None) -> Place:
        return Place(self.source, row.line, cell=self.address(row, column))


def letters(column: int) -> str:
    return (letters(column // 26 - 1) if column >= 26 else "") + ascii_uppercase[column % 26]


def too_many_cells(source: Source) -> DeckError:
    return failure(
        f"The file has more cells than {MOST_CARDS:,} cards could need.",
        "Copy just the cards to a new file, or split the deck.",
        Place(source),
    )
