"""Turns a file's keys into spreadsheet rows, and those rows into an XLSX file."""

import datetime
import io
import zipfile
from collections.abc import Mapping
from typing import Any

from generator.diagnostics import failure, shorten
from generator.formats.characters import CONTROL_CHARACTER
from generator.formats.limits import MOST_BYTES, MOST_MEGABYTES
from generator.formats.nodes import Keys
from generator.formats.spreadsheets.layout import SheetLayout
from generator.formats.yaml_files.writing import inline

Cell = str | int

_LONGEST_CELL = 32_767  # Excel's limit
_LARGEST_EXACT = 10**15  # Excel rounds numbers from here on
_NO_DATE = datetime.datetime(1980, 1, 1)  # so that the same deck gives the same bytes
_USUAL_WIDTH = 14


def sheet_rows(keys: Keys, layout: SheetLayout) -> list[list[Cell]]:
    """Returns any settings and an empty row, then the header and a row for each card."""
    settings = [
        [key, value]
        for key, value in keys.items()
        if key not in (layout.key, *layout.other_keys) and layout.implied.get(key) != value
    ]
    records = layout.to_rows(keys)
    unused = [name for name in layout.rare_columns if not any(name in card for card in records)]
    columns = [name for name in layout.columns.meanings if name not in unused]
    cards = [[record.get(column, "") for column in columns] for record in records]
    rows = [*settings, [], columns, *cards] if settings else [columns, *cards]
    return [list(map(_cell, row)) for row in rows]


def _cell(value: Any) -> Cell:
    if type(value) is int and abs(value) < _LARGEST_EXACT:
        return value
    if isinstance(value, list):
        text = inline(value)[1:-1]
    else:
        text = str(value) if isinstance(value, str) else inline(value)
    if len(text) > _LONGEST_CELL or CONTROL_CHARACTER.search(text):
        message = f"A spreadsheet cell cannot hold “{shorten(text)}”."
        raise failure(message, "Write the deck as YAML instead.")
    return text


def workbook_bytes(rows: list[list[Cell]], widths: Mapping[str, int]) -> bytes:
    """`widths` are in characters, by column name."""
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"author": "dilemma-deck", "created": _NO_DATE})
        _fill(book, rows, widths)
    with zipfile.ZipFile(file) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > MOST_BYTES:
            message = f"Unpacked, the workbook would be over the {MOST_MEGABYTES} MB that is read."
            raise failure(message, "Write the deck as CSV or YAML instead.")
    return file.getvalue()


def _fill(book: Any, rows: list[list[Cell]], widths: Mapping[str, int]) -> None:
    sheet = book.add_worksheet("Cards")
    wrapped = {"text_wrap": True, "valign": "top", "align": "left"}
    number, heading = book.add_format(wrapped), book.add_format(wrapped | {"bold": True})
    # The Text format keeps Excel from turning 1:30 or 007 into something else when it is edited.
    text = book.add_format(wrapped | {"num_format": "@"})
    verbatim = book.add_format(wrapped | {"num_format": "@", "quote_prefix": True})
    header = rows.index([]) + 1 if [] in rows else 0
    for column, name in enumerate(rows[header]):
        sheet.set_column(column, column, widths.get(str(name), _USUAL_WIDTH), text)
    for index, row in enumerate(rows):
        for column, value in enumerate(row):
            if isinstance(value, int):
                sheet.write_number(index, column, value, number)
            elif index == header or (index < header and column == 0):
                sheet.write_string(index, column, value, heading)
            elif value.startswith("<r>"):  # XlsxWriter would take this for XML of its own
                sheet.write_rich_string(index, column, "<", "r", value[2:], text)
            elif value:
                style = verbatim if value.startswith(("#", "'#")) else text
                sheet.write_string(index, column, value, style)
