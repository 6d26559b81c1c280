"""Reads and writes CSV and TSV."""

import codecs
import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from generator.diagnostics import DeckError, Place, Source, failure
from generator.formats.characters import UNSEEN, is_blank
from generator.formats.limits import MOST_VALUES, too_large
from generator.formats.spreadsheets.cells import (
    HEADER_WITHIN,
    MOST_COLUMNS,
    Row,
    Worksheet,
    within_limits,
)
from generator.formats.spreadsheets.header import find_header
from generator.formats.spreadsheets.layout import SheetLayout
from generator.formats.spreadsheets.lookalikes import judged_by_looks, needs_apostrophe
from generator.formats.text import decode

_SEPARATORS = ",;\t|:~^"
_STATED_SEPARATOR = re.compile(r'"?sep=([^"\n])"?[,;\t ]*\n', re.IGNORECASE)
_SAMPLE = 200_000  # characters in which to look for the header


def read_delimited(data: bytes, name: str, layouts: Sequence[SheetLayout]) -> Worksheet:
    text, source = decode(data, name)
    stated = _STATED_SEPARATOR.match(text)
    text = text[stated.end() :] if stated else text
    separator = (
        stated[1] if stated else max(_SEPARATORS, key=lambda s: _fit(text[:_SAMPLE], s, layouts))
    )
    text = text.rstrip(f"\n{separator}")  # Excel can leave a million empty rows at the end
    if not text.isascii():  # pasted padding would hide the quote that opens a cell
        text = re.sub(f'(?<![^\n{re.escape(separator)}])(?: *{UNSEEN})+ *(?="[^"])', "", text)
    if text.count(separator) > MOST_VALUES:
        raise too_large(Place(source))
    first_line = 2 if stated else 1
    try:
        rows = within_limits(_rows(text, separator, source, first_line), source)
    except DeckError:
        # Some programs write TSV with no quoting at all; some people pad their quoted cells.
        quoting = separator != "\t" or '""' in text
        unpadded = re.sub(f'"(?: |{UNSEEN})+(?={re.escape(separator)}|\n|$)', '"', text)
        rows = within_limits(_rows(unpadded, separator, source, first_line, quoting), source)
    return Worksheet(source, rows)


def delimited_bytes(rows: Sequence[Sequence[str | int]], separator: str) -> bytes:
    """The file starts with the byte order mark, by which Excel knows UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerows(map(_guarded, row) for row in rows)
    return codecs.BOM_UTF8 + text.getvalue().encode()


def _guarded(cell: str | int) -> str | int:
    return f"'{cell}" if isinstance(cell, str) and needs_apostrophe(cell) else cell


def _fit(sample: str, separator: str, layouts: Sequence[SheetLayout]) -> int:
    """Counts the columns that a header has when the text is split at this separator."""
    rows: list[Row] = []
    with suppress(DeckError):
        rows += islice(_rows(sample, separator, Source(""), strict=False), HEADER_WITHIN)
    header = find_header(rows, layouts)
    return len(header.columns) if header else 0


def _rows(
    text: str,
    separator: str,
    source: Source,
    first_line: int = 1,
    quoting: bool = True,
    strict: bool = True,
) -> Iterator[Row]:
    reader = csv.reader(
        io.StringIO(text),
        delimiter=separator,
        skipinitialspace=separator != " ",
        quoting=csv.QUOTE_MINIMAL if quoting else csv.QUOTE_NONE,
        strict=strict,
    )
    number, line = 1, first_line
    try:
        for cells in reader:
            if len(cells) > MOST_COLUMNS:
                raise too_large(Place(source, line, cell=f"row {number}"))
            if filled := {
                i: judged_by_looks(c.strip()) for i, c in enumerate(cells) if not is_blank(c)
            }:
                yield Row(number, line, filled)
            number, line = number + 1, first_line + reader.line_num
    except csv.Error:
        raise failure(
            "A cell in this row opens with a double quote and does not end with one, "
            "or is far too long.",
            "Put the whole cell in double quotes, and double each quote inside it.",
            Place(source, line, cell=f"row {number}"),
        ) from None
