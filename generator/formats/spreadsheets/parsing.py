"""Turns a spreadsheet into the nodes of the YAML file that would say the same."""

from collections.abc import Iterator, Sequence
from functools import partial

from generator.diagnostics import Place, Problems, failure, shorten
from generator.formats.fields import Field, Reading
from generator.formats.nodes import Node, Value
from generator.formats.spreadsheets.cells import (
    HEADER_WITHIN,
    Dated,
    Failed,
    Formatted,
    Row,
    Uncalculated,
    Worksheet,
)
from generator.formats.spreadsheets.header import Header, check_header, find_header
from generator.formats.spreadsheets.layout import Entry, SheetLayout
from generator.formats.spreadsheets.lookalikes import is_comment, may_be_error
from generator.formats.spreadsheets.rows import entry_rows, find_setting, setting_rows

_IF_TEXT = "If it is meant as text, start it with an apostrophe."


def open_sheets(
    sheets: Sequence[Worksheet], layouts: Sequence[SheetLayout], problems: Problems
) -> Field:
    """Returns the root of the first sheet that has a header, and warns of any that are left out."""
    headers = [find_header(sheet.rows, layouts) for sheet in sheets]
    header = next(filter(None, headers), None)
    if header is None:
        fix = " ".join(map(_columns_to_name, layouts))
        raise failure("No header row was found.", fix, Place(sheets[0].source))
    sheet = sheets[headers.index(header)]
    message = f"This sheet is left out: a file is one deck, read from sheet “{sheet.name}”."
    for other, its_header in zip(sheets, headers, strict=True):
        if other is sheet:
            continue
        settings = (row for row in other.rows[:HEADER_WITHIN] if find_setting(row, header.layout))
        if its_header:
            problems.warn(other.place(its_header.row), message, "Give it a file of its own.")
        elif row := next(settings, None):
            problems.warn(other.place(row), message, "Put any settings above that sheet’s header.")
    return _SheetReader(sheet, header, problems).root()


def _columns_to_name(layout: SheetLayout) -> str:
    columns = layout.required if len(layout.required) > 1 else layout.columns.meanings
    return f"For {layout.key}, name the columns {', '.join(columns)}."


class _SheetReader:
    def __init__(self, sheet: Worksheet, header: Header, problems: Problems) -> None:
        self._sheet, self._header, self._layout = sheet, header, header.layout
        self._reading = Reading(sheet.source, problems)
        self._positions = {name: column for column, name in header.columns.items()}

    def root(self) -> Field:
        sheet, header, layout = self._sheet, self._header, self._layout
        check_header(sheet, header, self._field)
        rows = entry_rows(sheet, header, self._field)
        root = dict(self._settings())
        if layout.needs_rows and not rows:
            message = f"There are no {layout.key} below the header."
            raise failure(message, "Add a row for each.", sheet.place(header.row))
        stated = {key.value for key in root}
        implied = {key: value for key, value in layout.implied.items() if key not in stated}
        for key, value in {**implied, **layout.from_rows(list(map(self._entry, rows)))}.items():
            root[self._node(key, header.row)] = self._node(value, header.row)
        return Field(self._node(root, header.row), self._reading)

    def _settings(self) -> Iterator[tuple[Node, Node]]:
        for row, (key, rest) in setting_rows(self._sheet, self._header, self._field):
            first, *others = row.cells
            values = [self._node(rest, row, first)] if rest else []
            values += [self._cell(row, column) for column in others]
            value = values[0] if len(values) == 1 else self._node(values, row)
            yield self._node(key, row, first), value

    def _entry(self, row: Row) -> Entry:
        cells = {
            name: self._cell(row, column)
            for name, column in self._positions.items()
            if column in row.cells or name in self._layout.required
        }

        def blank(name: str) -> Node:
            return self._node("", row, self._positions.get(name))

        field = partial(Field, reading=self._reading)
        return Entry(cells, row.line, self._sheet.address(row), blank, field)

    def _cell(self, row: Row, column: int) -> Node:
        text = row.cells.get(column, "")
        node = self._node(str(text), row, column)
        if isinstance(text, Formatted):
            node.shown = text.shown
        elif type(text) is not str or text.startswith("#"):
            _report_doubt(text, Field(node, self._reading))
        return node

    def _field(self, row: Row, column: int | None) -> Field:
        return Field(self._node("", row, column), self._reading)

    def _node(self, value: Value, row: Row, column: int | None = None) -> Node:
        return Node(value, row.line, self._sheet.address(row, column))


def _report_doubt(text: str, field: Field) -> None:
    """Reports a cell that may not hold what its author meant."""
    recalculate = "Open the file in a spreadsheet program, recalculate it and save it again."
    if isinstance(text, Failed) and text == "=":
        field.error("This cell holds a formula that was saved with no result.", recalculate)
    elif isinstance(text, Failed):
        message = f"This cell holds “{shorten(text)}”, a formula’s error."
        field.error(message, f"Mend the formula and save the file again. {_IF_TEXT}")
    elif isinstance(text, Uncalculated):
        field.warn("This formula may never have been worked out, and reads as 0.", recalculate)
    elif isinstance(text, Dated):
        field.warn(
            f"This cell reads as “{shorten(text)}”: spreadsheet programs make dates and times "
            "of text like 3-1 and 1:30.",
            "Type the text that you want, with an apostrophe in front.",
        )
    elif is_comment(text) and may_be_error(text):
        field.warn(f"“{shorten(text)}” looks like a formula’s error, and is printed.", _IF_TEXT)
