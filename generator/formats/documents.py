"""Opens a file of any format as the root field of its node tree."""

import stat
from pathlib import Path, PurePath

from generator.diagnostics import DeckError, Place, Problems, Source, failure
from generator.formats.fields import Field, Reading
from generator.formats.limits import MOST_BYTES, MOST_MEGABYTES
from generator.formats.text import decode, warn_if_guessed
from generator.formats.yaml_files.parsing import parse_yaml

YAML_SUFFIXES = (".yaml", ".yml")
SUFFIXES = (*YAML_SUFFIXES, ".csv", ".tsv", ".xlsx")


def read_bytes(path: Path) -> bytes:
    """Reads no more than it takes to know that the file is too large. Raises DeckError."""
    try:
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            raise _refusal(str(path), "This is a folder.", "Name a file inside it.")
        if not stat.S_ISREG(mode):
            raise _refusal(str(path), "This is not an ordinary file.")
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise _refusal(str(path), "There is no such file.", "Check its name and folder.") from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise _refusal(str(path), f"The file cannot be read: {reason}.") from None


def open_document(data: bytes, name: str, problems: Problems) -> Field:
    """Raises DeckError for a file that cannot be read at all, as its fields may later on."""
    suffix = PurePath(name).suffix.lower()
    if suffix not in SUFFIXES:
        fix = f"Save it as one of: {', '.join(SUFFIXES)}."
        raise _refusal(name, "This kind of file cannot be read.", fix)
    if len(data) > MOST_BYTES:
        raise _refusal(name, f"The file is over {MOST_MEGABYTES} MB.", "Split the deck.")
    if suffix != ".xlsx":
        warn_if_guessed(data, name, problems)
    if suffix not in YAML_SUFFIXES:
        return _open_spreadsheet(data, name, suffix, problems)
    text, source = decode(data, name)
    root = parse_yaml(text, source, problems)
    if not root.value:
        raise _refusal(name, "The file is empty.", "“dilemma-deck new” writes one to start from.")
    return Field(root, Reading(source, problems))


def _open_spreadsheet(data: bytes, name: str, suffix: str, problems: Problems) -> Field:
    from generator.formats.spreadsheets.delimited import read_delimited
    from generator.formats.spreadsheets.parsing import open_grids

    if suffix != ".xlsx":
        return open_grids([read_delimited(data, name)], problems)
    from generator.formats.spreadsheets.workbook import read_workbook

    return open_grids(read_workbook(data, name), problems)


def _refusal(name: str, message: str, fix: str = "") -> DeckError:
    return failure(message, fix, Place(Source(name)))
