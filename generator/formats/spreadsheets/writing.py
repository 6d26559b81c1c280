"""Turns a file's keys into spreadsheet rows, and those rows into an XLSX file."""

import datetime
import io
import zipfile
from collections.abc import Mapping
from typing import Any

from generator.diagnostics import failure, shorten
from generator.formats.limits import MOST_BYTES, MOST_MEGABYTES
from generator.formats.nodes import Keys
from generator.formats.spreadsheets.cells import letters
from generator.formats.spreadsheets.layout import SheetLayout
from generator.formats.text import CONTROL_CHARACTER
from generator.formats.yaml_files.writing import inline

Cell = str | int

_LONGEST_CELL = 32_767  # Excel's limit
_LARGEST_EXACT = 10**15  # Excel rounds numbers from here on
_NO_DATE = (1980, 1, 1, 0, 0, 0)
_USUAL_WIDTH = 14


def sheet_rows(keys: Keys, layout: SheetLayout) -> list[list[Cell]]:
    """Returns any settings and an empty row, then the header and a row for each card."""
    settings = [
        [key, value]
        for key, value in keys.items()
        if key != layout.key and layout.implied.get(key) != value
    ]
    columns = list(layout.columns.meanings)
    cards = [[record.get(column, "") for column in columns] for record in layout.to_rows(keys)]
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
    from openpyxl import Workbook
    from openpyxl.writer.excel import ExcelWriter

    book = Workbook(write_only=True)
    book.properties.creator = "dilemma-deck"
    book.properties.created = book.properties.modified = datetime.datetime(*_NO_DATE)
    _fill(book.create_sheet("Cards"), rows, widths)
    # Workbook.save would stamp the file, and each part of it, with the time.
    draft, final = io.BytesIO(), io.BytesIO()
    ExcelWriter(book, zipfile.ZipFile(draft, "w")).save()
    if draft.tell() > MOST_BYTES:
        message = f"Unpacked, the workbook would be over the {MOST_MEGABYTES} MB that can be read."
        raise failure(message, "Write the deck as CSV or YAML instead.")
    with zipfile.ZipFile(draft) as parts, zipfile.ZipFile(final, "w") as archive:
        for name in parts.namelist():
            entry = zipfile.ZipInfo(name, _NO_DATE)
            archive.writestr(entry, parts.read(name), zipfile.ZIP_DEFLATED)
    return final.getvalue()


def _fill(sheet: Any, rows: list[list[Cell]], widths: Mapping[str, int]) -> None:
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, Font

    def style(**attributes: Any) -> Any:
        model: Any = WriteOnlyCell(sheet)
        for name, value in attributes.items():
            setattr(model, name, value)
        return model._style  # looking a style up for every cell would double the time

    wrapped = Alignment(wrap_text=True, vertical="top", horizontal="left")
    heading = style(font=Font(name="Calibri", size=11, bold=True), alignment=wrapped)
    # The Text format keeps Excel from turning 1:30 or 007 into something else when it is edited.
    text, number = style(number_format="@", alignment=wrapped), style(alignment=wrapped)
    header = rows.index([]) + 1 if [] in rows else 0
    for column, name in enumerate(rows[header]):
        dimension = sheet.column_dimensions[letters(column)]
        dimension.width = widths.get(str(name), _USUAL_WIDTH)
        dimension._style = text
    for index, row in enumerate(rows):
        cells: list[Any] = [None if value == "" else WriteOnlyCell(sheet, value) for value in row]
        for column, cell in enumerate(cells):
            if cell is not None:
                is_text = isinstance(cell.value, str)
                is_heading = index == header or (index < header and column == 0)
                cell.data_type = "s" if is_text else "n"  # never a formula
                cell._style = heading if is_heading else text if is_text else number
        sheet.append(cells)
