"""A scenario file as a spreadsheet, with a row for each scenario and a column for each wording."""

from collections.abc import Sequence

from generator.formats.names import Names, names
from generator.formats.nodes import Node, Value
from generator.formats.spreadsheets.layout import Entry, SheetLayout

_WORDINGS = ("wording", *(f"wording {number}" for number in range(2, 10)))


def scenario_sheet(file_keys: Names[str], keys: Names[str]) -> SheetLayout:
    """`keys` are those of one scenario."""
    columns = (*(key for key in keys.meanings if key != "wordings"), *_WORDINGS)
    return SheetLayout(
        key="scenarios",
        columns=names(columns, also=dict.fromkeys(("wordings", "wording 1", "story"), "wording")),
        required=("title", "family", "wording"),
        settings=file_keys,
        from_rows=_from_rows,
        to_rows=lambda _: [],  # no command writes a scenario file
        is_entry=lambda cells: "family" in cells and "wording" in cells,
    )


def _from_rows(entries: Sequence[Entry]) -> dict[str, Value]:
    return {"scenarios": [_scenario(entry) for entry in entries]}


def _scenario(entry: Entry) -> Node:
    wordings = entry.node([entry[column] for column in _WORDINGS if entry[column].value])
    return entry.node(entry.mapping(without=_WORDINGS) | {entry.node("wordings"): wordings})
