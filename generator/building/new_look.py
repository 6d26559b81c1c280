"""Writes a whole look for the user to edit."""

from pathlib import Path

from generator.building.new_files import NewFile, refuse_if_taken, save_new
from generator.diagnostics import OptionError, did_you_mean, failure, shorten
from generator.formats.documents import YAML_SUFFIXES
from generator.looks.reading import DEFAULT_LOOK, built_in_looks
from generator.looks.writing import whole_look
from generator.resources import CARD_DATA

LOOK_SCHEMA = CARD_DATA / "look.schema.json"


def write_look(path: Path, name: str | None) -> NewFile:
    name = (name or DEFAULT_LOOK).lower()
    if name not in built_in_looks():
        hint = did_you_mean(name, built_in_looks())
        raise OptionError("look", f"There is no built-in look “{shorten(name)}”. {hint}")
    if path.suffix.lower() not in YAML_SUFFIXES:
        raise failure(f"A look cannot be written as {path}.", "End the file’s name in .yaml.")
    refuse_if_taken(path)
    return save_new(path, whole_look(name).encode(), LOOK_SCHEMA, [])
