"""A spreadsheet to the nodes of the YAML file that would say the same."""

from collections.abc import Iterator, Sequence

from generator.diagnostics import Place, Problems, failure, shorten
from generator.formats.fields import Field, Reading
from generator.formats.nodes import Node
from generator.formats.spreadsheets.columns import (
    DILEMMAS,
    PENALTIES,
    REWARD_COLUMNS,
    Header,
    find_header,
    reward_columns,
)
from generator.formats.spreadsheets.grid import Doubtful, Grid, Row
from generator.games.jailbreak.deck import PARTICIPANT_COUNTS
from generator.theory.payoffs import Vote

_FORMULA_ERRORS = {"#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#N/A", "#NUM!", "#NULL!", "#ERROR!"}
_NO_REWARD = ("", "-", "–", "—", "n/a", "N/A")


def open_grids(grids: Sequence[Grid], problems: Problems) -> Field:
    """The first sheet that has a header."""
    found = [(grid, header) for grid in grids if (header := find_header(grid.rows))]
    if not found:
        raise failure(
            "No header row was found.",
            f"For dilemmas, name the columns {', '.join(DILEMMAS.required)}. "
            f"For penalties, name them {', '.join(PENALTIES.columns.meanings)}.",
            Place(grids[0].source),
        )
    (grid, header), *others = found
    for other, its_header in others:
        message = f"This sheet is left out: a file is one deck, read from sheet “{grid.sheet}”."
        problems.warn(other.place(its_header.row), message, "Give it a file of its own.")
    return _Sheet(grid, header, problems).root()


class _Sheet:
    def __init__(self, grid: Grid, header: Header, problems: Problems) -> None:
        self._grid, self._header, self._table = grid, header, header.table
        self._reading = Reading(grid.source, problems)
        self._positions = {name: column for column, name in header.columns.items()}
        self._keys = {name: self._node(name, header.row) for name in (*self._positions, "rewards")}
        self._unheaded: set[int] = set()

    def root(self) -> Field:
        self._check_header()
        header, table = self._header.row, self._table
        start = self._grid.rows.index(header)
        rows = [row for row in self._grid.rows[start + 1 :] if self._holds_a_card(row)]
        root = dict(self._settings(self._grid.rows[:start]))
        if not any(key.value == "game" for key in root):
            root[self._node("game", header)] = self._node(table.game, header)
        cards = list(map(self._dilemma, rows)) if table is DILEMMAS else self._penalties(rows)
        root[self._node(table.key, header)] = self._node(cards, header)
        if table is DILEMMAS and not rows:
            raise failure("There are no dilemmas below the header.", "", self._grid.place(header))
        return Field(self._node(root, header), self._reading)

    def _check_header(self) -> None:
        row, known = self._header.row, self._table.columns
        missing = [name for name in self._table.required if name not in self._positions]
        for column, text in row.cells.items():
            field = self._field(row, column)
            if name := self._header.columns.get(column):
                if self._positions[name] != column:
                    self._field(row, self._positions[name]).repeats(f"“{name}”", field)
            elif (near := known.nearest(text, likeness=0.8)) and near not in self._positions:
                field.error(f"There is no column “{shorten(text)}”.", f"Did you mean “{near}”?")
            elif self._may_be_amounts(column):
                fix = "If it holds the amounts, name it “amount”. Otherwise delete it."
                field.error(f"There is no column “{shorten(text)}”.", fix)
            else:
                field.warn(f"The column “{shorten(text)}” is left out.", known.hint(text))
        if missing:
            message = f"The header has no column “{'”, “'.join(missing)}”."
            raise failure(message, "Add what is missing.", self._grid.place(row))

    def _may_be_amounts(self, column: int) -> bool:
        """Without them every label would count as 1."""
        if self._table is DILEMMAS or "amount" in self._positions:
            return False
        return any(row.cells.get(column, "").isdecimal() for row in self._grid.rows)

    def _holds_a_card(self, row: Row) -> bool:
        """Leaves out comments and repeats of the header."""
        cells, headed = row.cells, self._header.row.cells
        is_comment = len(cells) == 1 and next(iter(cells.values())).startswith("#")
        if is_comment or cells.items() <= headed.items():
            return False
        for column in sorted(cells.keys() - headed.keys() - self._unheaded):
            self._unheaded.add(column)
            field, text = self._field(row, column), shorten(cells[column])
            if self._grid.sheet or column < max(headed):
                field.warn(f"The column that holds “{text}” has no heading, and is left out.")
            else:
                fix = "If it is the end of a text, put that whole text in double quotes."
                field.error(f"“{text}” lies beyond the last column.", fix)
        return not cells.keys().isdisjoint(self._header.columns)

    def _settings(self, rows: Sequence[Row]) -> Iterator[tuple[Node, Node]]:
        """`cap | 5` and `cap: 5` are settings. Any other row above the header is a caption."""
        for row in rows:
            first, *others = row.cells
            name, _, rest = row.cells[first].partition(":")
            key = self._table.settings.get(name)
            if key and key != self._table.key and (others or rest):
                values = [self._node(rest.strip(), row, first)] if rest else []
                values += [self._cell(row, column) for column in others]
                value = values[0] if len(values) == 1 else self._node(values, row)
                yield self._node(key, row, first), value
            elif not key and (others or rest):
                self._warn_if_meant_as_setting(row, name)

    def _warn_if_meant_as_setting(self, row: Row, name: str) -> None:
        settings, field = self._table.settings, self._field(row, None)
        if near := settings.nearest(name, likeness=0.8):
            message = f"“{shorten(name)}” is not a setting, so this row is left out."
            field.warn(message, f"Did you mean “{near}”?")
        elif misplaced := next(filter(settings.get, row.cells.values()), None):
            field.warn("This row is left out.", f"To set “{misplaced}”, start the row with it.")
        elif len(row.cells) == 2 and list(row.cells.values())[1].isdecimal():
            message = f"“{shorten(name)}” is not a setting, so this row is left out."
            field.warn(message, settings.hint(name))

    def _dilemma(self, row: Row) -> Node:
        record = self._record(row, leaving=REWARD_COLUMNS)
        rows = {self._node(str(vote), row): self._rewards(row, vote) for vote in Vote}
        return self._node(record | {self._keys["rewards"]: self._node(rows, row)}, row)

    def _rewards(self, row: Row, vote: Vote) -> Node:
        columns = [self._positions.get(name) for name in reward_columns(vote)]
        nodes = [self._cell(row, column) for column in columns]
        while len(nodes) > PARTICIPANT_COUNTS[0] and nodes[0].value in _NO_REWARD:
            del nodes[0]
        return self._node(nodes, row)

    def _penalties(self, rows: Sequence[Row]) -> dict[Node, Node]:
        card = self._positions["card"]
        return {
            self._cell(row, card): self._node(self._record(row, leaving=("card",)), row)
            for row in rows
        }

    def _record(self, row: Row, leaving: Sequence[str]) -> dict[Node, Node]:
        return {
            self._keys[name]: self._cell(row, column)
            for name, column in self._positions.items()
            if name not in leaving and (column in row.cells or name in self._table.required)
        }

    def _cell(self, row: Row, column: int | None) -> Node:
        text = "" if column is None else row.cells.get(column, "")
        if text in _FORMULA_ERRORS:
            message = "This cell holds a formula that has no result."
            fix = "Mend the formula and save the file again. If it is text, start it with '."
            self._field(row, column).error(message, fix)
        elif isinstance(text, Doubtful):
            message = f"This cell is stored as a date or a formatted number, and reads as “{text}”."
            self._field(row, column).warn(message, "If that is wrong, retype it in a Text cell.")
        return self._node(text, row, column)

    def _field(self, row: Row, column: int | None) -> Field:
        return Field(self._node("", row, column), self._reading)

    def _node(
        self, value: str | list[Node] | dict[Node, Node], row: Row, column: int | None = None
    ) -> Node:
        return Node(value, row.line, self._grid.address(row, column))
