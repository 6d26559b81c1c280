"""Reads the sheets of an XLSX file as sheets."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import repeat
from typing import Any

import openpyxl
from openpyxl.utils import range_boundaries

from generator.diagnostics import DeckError, Place, Source, failure
from generator.formats.limits import MOST_BYTES, MOST_MEGABYTES, MOST_VALUES, too_large
from generator.formats.spreadsheets.cells import Doubtful, Row, Worksheet, within_limits
from generator.formats.text import Lines, tidy

# openpyxl makes an object of each XML element, and a large one outside the sheets and their text.
_MOST_ELEMENTS = 1_000_000
_MOST_STYLE_ELEMENTS = 100_000
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
_MERGED = re.compile(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')


def read_workbook(data: bytes, name: str) -> list[Worksheet]:
    """The sheets that are not hidden."""
    try:
        parts = _unpack(data, Source(name))
        with warnings.catch_warnings(action="ignore"):  # about features that only Excel has
            if sheets := _Workbook(data, parts, name).sheets():
                return sheets
    except DeckError:
        raise
    except Exception:  # a damaged part fails wherever openpyxl happens to read it
        pass
    raise failure(
        "This is not an XLSX workbook, or it is damaged or has a password.",
        "Open it in a spreadsheet program and save it again as .xlsx or .csv.",
        Place(Source(name)),
    )


def _unpack(data: bytes, source: Source) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > MOST_BYTES:
            fix = "Save the sheet as CSV, or split the deck."
            raise failure(f"Unpacked, the file is over {MOST_MEGABYTES} MB.", fix, Place(source))
        parts = {
            entry.filename: archive.open(entry).read(entry.file_size)
            for entry in archive.infolist()
            if entry.filename.endswith((".xml", ".rels"))
        }
    elements = {name: part.count(b"<") - part.count(b"</") for name, part in parts.items()}
    in_styles = sum(n for name, n in elements.items() if re.search("styles|workbook", name))
    if sum(elements.values()) > _MOST_ELEMENTS or in_styles > _MOST_STYLE_ELEMENTS:
        raise too_large(Place(source))
    return parts


class _Workbook:
    def __init__(self, data: bytes, parts: dict[str, bytes], name: str) -> None:
        self._parts, self._name = parts, name
        self._cells_left = 10 * MOST_VALUES  # blank ones too, which cost little
        self._results = _open(data, results=True)
        # A formula that no program has worked out would otherwise pass for a blank cell.
        has_formulas = any(map(_FORMULA.search, parts.values()))
        self._formulas = _open(data, results=False) if has_formulas else None

    def sheets(self) -> list[Worksheet]:
        sheets = [sheet for sheet in self._results.worksheets if sheet.sheet_state == "visible"]
        return [self._sheet(sheet) for sheet in sheets]

    def _sheet(self, sheet: Any) -> Worksheet:
        rows = within_limits(self._rows(sheet), Source(self._name))
        lines = [""] * (rows[-1].number if rows else 0)
        for row in rows:
            lines[row.number - 1] = " | ".join(tidy(text[:100]) for text in row.cells.values())
        return Worksheet(Source(self._name, Lines("\n".join(lines))), rows, sheet.title)

    def _rows(self, sheet: Any) -> Iterator[Row]:
        merged = _merged_downward(self._parts[sheet._worksheet_path])
        carried: dict[int, tuple[int, str]] = {}  # by column: a merged cell's last row and text
        formulas = _cells(self._formulas[sheet.title]) if self._formulas else repeat(())
        for number, (row, as_typed) in enumerate(zip(_cells(sheet), formulas, strict=False), 1):
            self._cells_left -= 10 + len(row) + len(carried)
            if self._cells_left < 0:
                raise too_large(Place(Source(self._name)))
            cells = {
                i: text for i, c in enumerate(row) if c.value is not None if (text := _text(c))
            }
            for column, cell in enumerate(as_typed):
                if cell.data_type == "f" and row[column].data_type == "n":
                    cells.setdefault(column, "#N/A")
            carried = {i: entry for i, entry in carried.items() if entry[0] >= number}
            carried |= {
                i: (merged[number, i], t) for i, t in cells.items() if (number, i) in merged
            }
            if cells:
                cells |= {column: text for column, (_, text) in carried.items()}
                yield Row(number, number, dict(sorted(cells.items())))


def _open(data: bytes, results: bool) -> Any:
    return openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, data_only=results, keep_links=False
    )


def _cells(sheet: Any) -> Any:
    sheet.reset_dimensions()  # the stated ones are often wrong
    return sheet.iter_rows()


def _merged_downward(xml: bytes) -> dict[tuple[int, int], int]:
    """The last row of each merged range, by the row and column of its first cell."""
    ranges: list[Any] = [range_boundaries(found.decode()) for found in _MERGED.findall(xml)]
    return {(top, left - 1): bottom for left, top, _, bottom in ranges if bottom > top}


def _text(cell: Any) -> str:
    """What the cell shows, as nearly as that can be known."""
    value = cell.value
    if isinstance(value, str):
        return value.replace("_x000D_", "\n").strip()
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, cell.number_format)
    if isinstance(value, datetime.time) and not value.second:
        return Doubtful(f"{value.hour}:{value.minute:02}")
    return Doubtful(str(value).removesuffix(" 00:00:00"))


def _number(value: float, number_format: str) -> str:
    if "%" in number_format:
        return f"{value * 100:.15g}%"
    text = str(value) if isinstance(value, int) else f"{value:.15g}"
    if set(number_format) == {"0"}:
        return text.zfill(len(number_format))
    return Doubtful(text) if re.search("[$£€¥/]", number_format) else text
