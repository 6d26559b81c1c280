"""Extra cards in a spreadsheet: rows with a `kind`, among the rows of a game's own cards."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from generator.formats.names import fold, names
from generator.formats.nodes import Keys, Node, Value
from generator.formats.spreadsheets.layout import Entry, SheetLayout
from generator.games.extras.file import EXTRA_KEYS


def with_extras(own: SheetLayout, own_kind: str) -> SheetLayout:
    """Adds the columns of extra cards to a game's layout. `own_kind` is what its rows are."""
    added = [key for key in EXTRA_KEYS.meanings if key not in own.columns.meanings]
    # A sheet that has a column for stories needs no second one for an extra card's text.
    text = "story" if "story" in own.columns.meanings else "text"

    def is_extra(cells: Mapping[str, str]) -> bool:
        """A row with rewards or an amount is the game's own, whatever its `kind` says."""
        return fold(cells.get("kind", "")) not in ("", own_kind) and not own.is_entry(cells)

    def is_entry(cells: Mapping[str, str]) -> bool:
        is_titled = "title" in cells and not next(iter(cells.values())).startswith("#")
        return own.is_entry(cells) or (is_titled and is_extra(cells))

    def from_rows(entries: Sequence[Entry]) -> Mapping[str, Value]:
        extras: list[Node] = []
        others: list[Entry] = []
        for entry in entries:
            if "kind" in entry.cells and is_extra(_texts(entry)):
                extras.append(entry.node(entry.mapping(without=entry.cells.keys() - _texts(entry))))
            else:
                others.append(entry)
        _drop_columns(others, added, own_kind)
        return {**own.from_rows(others), **({"extras": extras} if extras else {})}

    def to_rows(keys: Keys) -> list[Keys]:
        extras = keys.get("extras", ())
        rows = [{text if k == "text" else k: v for k, v in card.items()} for card in extras]
        return [*own.to_rows(keys), *rows]

    return replace(
        own,
        columns=names((*own.columns.meanings, *added), own.columns.also),
        from_rows=from_rows,
        to_rows=to_rows,
        is_entry=is_entry,
        other_keys=("extras",),
        rare_columns=added,
    )


def _texts(entry: Entry) -> dict[str, str]:
    return {name: str(cell.value) for name, cell in entry.cells.items() if cell.value}


def _drop_columns(entries: Sequence[Entry], columns: Sequence[str], own_kind: str) -> None:
    """Takes these columns out of the game's own rows, and warns of each that held something."""
    for column in columns:
        cells = [(entry, entry.cells.pop(column)) for entry in entries if column in entry.cells]
        for entry, cell in cells:
            if column != "kind" or fold(str(cell.value)) != own_kind:
                entry.field(cell).warn(
                    f"This row is a {own_kind}, so its “{column}” is left out.",
                    "That column is for extra cards. If it is just for you, head it “remarks”.",
                )
                break
