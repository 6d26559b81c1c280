"""A spreadsheet to the nodes of the YAML file that would say the same."""

from collections.abc import Iterator, Sequence

from generator.diagnostics import Place, Problems, failure, shorten
from generator.formats.fields import Field, Reading
from generator.formats.nodes import Node
from generator.formats.spreadsheets.cells import Doubtful, Row, Worksheet
from generator.formats.spreadsheets.layout import Entry, Header, SheetLayout, find_header

_FORMULA_ERRORS = {"#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#N/A", "#NUM!", "#NULL!", "#ERROR!"}


def open_sheets(
    sheets: Sequence[Worksheet], layouts: Sequence[SheetLayout], problems: Problems
) -> Field:
    """The first sheet that has a header."""
    found = [(sheet, header) for sheet in sheets if (header := find_header(sheet.rows, layouts))]
    if not found:
        raise failure(
            "No header row was found.",
            " ".join(
                f"For {layout.key}, name the columns "
                f"{', '.join(layout.required if layout.required[1:] else layout.columns.meanings)}."
                for layout in layouts
            ),
            Place(sheets[0].source),
        )
    (sheet, header), *others = found
    for other, its_header in others:
        message = f"This sheet is left out: a file is one deck, read from sheet “{sheet.name}”."
        problems.warn(other.place(its_header.row), message, "Give it a file of its own.")
    return _SheetReader(sheet, header, problems).root()


class _SheetReader:
    def __init__(self, sheet: Worksheet, header: Header, problems: Problems) -> None:
        self._sheet, self._header, self._layout = sheet, header, header.layout
        self._reading = Reading(sheet.source, problems)
        self._positions = {name: column for column, name in header.columns.items()}
        self._unheaded: set[int] = set()

    def root(self) -> Field:
        self._check_header()
        header, layout = self._header.row, self._layout
        start = self._sheet.rows.index(header)
        rows = [row for row in self._sheet.rows[start + 1 :] if self._holds_a_card(row)]
        root = dict(self._settings(self._sheet.rows[:start]))
        stated = {key.value for key in root}
        implied = {key: value for key, value in layout.implied.items() if key not in stated}
        for key, value in {**implied, **layout.from_rows(list(map(self._entry, rows)))}.items():
            root[self._node(key, header)] = self._node(value, header)
        if layout.needs_rows and not rows:
            message = f"There are no {layout.key} below the header."
            raise failure(message, "", self._sheet.place(header))
        return Field(self._node(root, header), self._reading)

    def _check_header(self) -> None:
        row, known = self._header.row, self._layout.columns
        missing = [name for name in self._layout.required if name not in self._positions]
        for column, text in row.cells.items():
            field = self._field(row, column)
            if name := self._header.columns.get(column):
                if self._positions[name] != column:
                    self._field(row, self._positions[name]).repeats(f"“{name}”", field)
            elif (near := known.nearest(text, likeness=0.8)) and near not in self._positions:
                field.error(f"There is no column “{shorten(text)}”.", f"Did you mean “{near}”?")
            elif self._may_be_the_numbers(column):
                fix = f"Name it “{self._layout.numbers}” if it is that, or else delete it."
                field.error(f"There is no column “{shorten(text)}”.", fix)
            else:
                field.warn(f"The column “{shorten(text)}” is left out.", known.hint(text))
        if missing:
            message = f"The header has no column “{'”, “'.join(missing)}”."
            raise failure(message, "Add what is missing.", self._sheet.place(row))

    def _may_be_the_numbers(self, column: int) -> bool:
        if not self._layout.numbers or self._layout.numbers in self._positions:
            return False
        return any(row.cells.get(column, "").isdecimal() for row in self._sheet.rows)

    def _holds_a_card(self, row: Row) -> bool:
        """Leaves out comments and repeats of the header."""
        cells, headed = row.cells, self._header.row.cells
        is_comment = len(cells) == 1 and next(iter(cells.values())).startswith("#")
        if is_comment or cells.items() <= headed.items():
            return False
        for column in sorted(cells.keys() - headed.keys() - self._unheaded):
            self._unheaded.add(column)
            field, text = self._field(row, column), shorten(cells[column])
            if self._sheet.name or column < max(headed):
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
            key = self._layout.settings.get(name)
            if key and key != self._layout.key and (others or rest):
                values = [self._node(rest.strip(), row, first)] if rest else []
                values += [self._cell(row, column) for column in others]
                value = values[0] if len(values) == 1 else self._node(values, row)
                yield self._node(key, row, first), value
            elif not key and (others or rest):
                self._warn_if_meant_as_setting(row, name)

    def _warn_if_meant_as_setting(self, row: Row, name: str) -> None:
        settings, field = self._layout.settings, self._field(row, None)
        if near := settings.nearest(name, likeness=0.8):
            message = f"“{shorten(name)}” is not a setting, so this row is left out."
            field.warn(message, f"Did you mean “{near}”?")
        elif misplaced := next(filter(settings.get, row.cells.values()), None):
            field.warn("This row is left out.", f"To set “{misplaced}”, start the row with it.")
        elif len(row.cells) == 2 and list(row.cells.values())[1].isdecimal():
            message = f"“{shorten(name)}” is not a setting, so this row is left out."
            field.warn(message, settings.hint(name))

    def _entry(self, row: Row) -> Entry:
        cells = {
            name: self._cell(row, column)
            for name, column in self._positions.items()
            if column in row.cells or name in self._layout.required
        }
        address = self._sheet.address(row)
        return Entry(cells, row.line, address, lambda n: self._cell(row, self._positions.get(n)))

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
        return Node(value, row.line, self._sheet.address(row, column))
