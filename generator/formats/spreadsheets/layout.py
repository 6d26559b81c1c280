"""How a kind of file is laid out in a spreadsheet, and how its header row is recognised."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.formats.names import Names
from generator.formats.nodes import Keys, Node, Value
from generator.formats.spreadsheets.cells import HEADER_WITHIN, Row

_WIDEST_HEADER = 200


@dataclass(slots=True)
class Entry:
    """A row below the header."""

    cells: dict[str, Node]  # by column name; a blank cell is here only if its column is required
    line: int
    address: str
    blank: Callable[[str], Node]  # makes the node of a blank cell, given its column's name

    def __getitem__(self, column: str) -> Node:
        return self.cells.get(column) or self.blank(column)

    def node(self, value: Value) -> Node:
        """Makes a node that messages will place at this row."""
        return Node(value, self.line, self.address)

    def mapping(self, without: Collection[str] = ()) -> dict[Node, Node]:
        """Returns the cells as keys and values."""
        return {self.node(name): cell for name, cell in self.cells.items() if name not in without}


@dataclass(frozen=True)
class SheetLayout:
    """The columns of a spreadsheet, and how its rows become the keys of a YAML file and back."""

    key: str  # the key of the file that the rows stand for
    columns: Names[str]  # in the order in which they are written
    required: Sequence[str]
    settings: Names[str]  # the file's keys, which may stand in rows above the header
    from_rows: Callable[[Sequence[Entry]], Mapping[str, Value]]
    to_rows: Callable[[Keys], list[Keys]]  # from all the file's keys to each row's cells by column
    implied: Mapping[str, str] = field(default_factory=dict)  # settings that the header tells
    needs_rows: bool = True
    numbers: str = ""  # without this column, an unknown one that holds numbers is an error
    widths: Mapping[str, int] = field(default_factory=dict)  # in characters, where not the usual


class Header(NamedTuple):
    layout: SheetLayout
    row: Row
    columns: dict[int, str]  # the names of those that are known


def find_header(rows: Sequence[Row], layouts: Sequence[SheetLayout]) -> Header | None:
    """Finds the row near the top that names the most columns of one layout, if it names two."""
    candidates = [
        Header(layout, row, _known_columns(row, layout))
        for row in rows[:HEADER_WITHIN]
        for layout in layouts
        if len(row.cells) <= _WIDEST_HEADER
    ]
    best = max(candidates, key=lambda header: len(set(header.columns.values())), default=None)
    return best if best and len(set(best.columns.values())) >= 2 else None


def _known_columns(row: Row, layout: SheetLayout) -> dict[int, str]:
    cells = row.cells.items()
    return {i: name for i, text in cells if (name := layout.columns.get(text.strip("#:*")))}
