"""Finds a sheet's header row, and reports what is wrong with its headings."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from generator.diagnostics import failure, shorten
from generator.formats.fields import Field
from generator.formats.names import fold, names
from generator.formats.spreadsheets.cells import HEADER_WITHIN, Row, Worksheet
from generator.formats.spreadsheets.layout import SheetLayout

FieldAt = Callable[[Row, int | None], Field]  # for reporting on a cell, or on a whole row

_WIDEST_HEADER = 200
_NEVER_PRINTED = names(("remarks", "remark", "comments", "comment", "to do"))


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
    headings = {column: text.strip("#:*") for column, text in row.cells.items()}
    known = {i: name for i, text in headings.items() if (name := layout.columns.get(text))}
    for column, text in headings.items():
        if (name := layout.stand_ins.get(text)) and name not in known.values():
            known.setdefault(column, name)
    return dict(sorted(known.items()))


def check_header(sheet: Worksheet, header: Header, field_at: FieldAt) -> None:
    """Raises DeckError if a required column is missing, and reports any other fault."""
    first: dict[str, Field] = {}
    for column, text in header.row.cells.items():
        field = field_at(header.row, column)
        below = (row for row in sheet.rows if row.number > header.row.number)
        cells = (row.cells[column] for row in below if column in row.cells)
        if (name := header.columns.get(column)) is None:
            if not _NEVER_PRINTED.get(text):
                _report_unknown(text, any(map(str.isdecimal, cells)), header, field)
        elif first.setdefault(name, field) is not field:
            field.repeats(f"“{name}”", first[name])
        elif column in sheet.hidden_columns and any(cells):
            message = f"The column “{shorten(text)}” is hidden, and is read all the same."
            field.warn(message, "Unhide it or, to leave it out, delete it.")
        elif (caution := header.layout.cautions.get(fold(text.strip("#:*")))) and any(cells):
            field.warn(*caution)
    if missing := [name for name in header.layout.required if name not in first]:
        message = f"The header has no column “{'”, “'.join(missing)}”."
        raise failure(message, "Add what is missing.", sheet.place(header.row))


def _report_unknown(text: str, holds_numbers: bool, header: Header, field: Field) -> None:
    layout, present = header.layout, header.columns.values()
    near = layout.columns.nearest(text, likeness=0.8)
    message = f"There is no column “{shorten(text)}”."
    ending = text.lower().split()[1:]
    reworded = [name for name in layout.required if ending and name.split()[1:] == ending]
    if near and near not in present:
        field.error(message, f"Did you mean “{near}”?")
    elif missing := [name for name in reworded if name not in present]:
        fix = f"Head it “{'” or “'.join(missing)}”, whatever the cards call that."
        field.error(message, fix)
    elif holds_numbers and layout.numbers and layout.numbers not in present:
        field.error(message, f"Name it “{layout.numbers}” if it is that, or else delete it.")
    else:
        fix = f"{layout.columns.hint(text)} If it is just for you, head it “remarks”."
        fix += " To print it, name it under “fields” in a look."
        field.warn(f"The column “{shorten(text)}” is left out.", fix.strip())
