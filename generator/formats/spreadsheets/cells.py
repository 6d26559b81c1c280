"""A spreadsheet's cells, whichever format they came in."""

from collections.abc import Iterable
from string import ascii_uppercase
from typing import NamedTuple

from generator.diagnostics import Place, Source
from generator.formats.limits import MOST_CARDS, too_many_cards

HEADER_WITHIN = 100  # rows that are not blank


class Doubtful(str):
    """The text of a cell that the spreadsheet program has changed from what was typed."""

    __slots__ = ()


class Row(NamedTuple):
    number: int  # as a spreadsheet program shows it
    line: int  # of the source, for quoting
    cells: dict[int, str]  # by column, from 0; blank cells and rows are left out


class Worksheet(NamedTuple):
    source: Source
    rows: list[Row]
    name: str = ""

    def address(self, row: Row, column: int | None = None) -> str:
        sheet = f"sheet “{self.name}”, " if self.name else ""
        return f"{sheet}row {row.number}{'' if column is None else f', column {letters(column)}'}"

    def place(self, row: Row, column: int | None = None) -> Place:
        return Place(self.source, row.line, cell=self.address(row, column))


def letters(column: int) -> str:
    return (letters(column // 26 - 1) if column >= 26 else "") + ascii_uppercase[column % 26]


def within_limits(rows: Iterable[Row], source: Source) -> list[Row]:
    kept: list[Row] = []
    for row in rows:
        if len(kept) == MOST_CARDS + HEADER_WITHIN:
            raise too_many_cards(Place(source, row.line, cell=f"row {row.number}"))
        kept.append(row)
    return kept
