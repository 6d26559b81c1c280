"""A game to a file that reads back as the same game."""

from generator.diagnostics import failure
from generator.formats.documents import SUFFIXES, YAML_SUFFIXES
from generator.formats.outline import outline
from generator.formats.yaml_files.writing import yaml_text
from generator.games.game import Game


def write_game(game: Game, suffix: str) -> bytes:
    """The same game always gives the same bytes. Raises DeckError if the format cannot hold it."""
    suffix = suffix.lower()
    if suffix in YAML_SUFFIXES:
        return yaml_text(outline(game)).encode()
    if suffix not in SUFFIXES:
        raise failure(
            f"A deck cannot be written as “{suffix}”." if suffix else "The name has no ending.",
            f"End the file’s name in one of: {', '.join(SUFFIXES)}.",
        )
    from generator.formats.spreadsheets.delimited import delimited_bytes
    from generator.formats.spreadsheets.writing import sheet_rows, workbook_bytes

    rows = sheet_rows(game)
    if suffix == ".xlsx":
        return workbook_bytes(rows)
    return delimited_bytes(rows, "," if suffix == ".csv" else "\t")
