"""Writes a whole look for the user to edit."""

import os
from pathlib import Path

from generator.building.saving import save
from generator.diagnostics import Diagnostic, OptionError, did_you_mean, failure, shorten
from generator.formats.documents import YAML_SUFFIXES
from generator.looks.reading import DEFAULT_LOOK, built_in_looks
from generator.looks.writing import whole_look
from generator.resources import CARD_DATA

LOOK_SCHEMA = CARD_DATA / "look.schema.json"


def write_look(path: Path, name: str | None) -> tuple[list[Path], tuple[Diagnostic, ...]]:
    """Returns the files that it wrote, and any warnings. It touches no existing file."""
    name = (name or DEFAULT_LOOK).lower()
    if name not in built_in_looks():
        hint = did_you_mean(name, built_in_looks())
        raise OptionError("look", f"There is no built-in look “{shorten(name)}”. {hint}")
    if path.suffix.lower() not in YAML_SUFFIXES:
        raise failure(f"A look cannot be written as {path}.", "End the file’s name in .yaml.")
    if os.path.lexists(path):
        raise failure(f"{path} already exists.", "Choose another name, or delete it first.")
    text = f"# yaml-language-server: $schema={LOOK_SCHEMA.name}\n{whole_look(name)}"
    files = {path: text.encode()}
    if not os.path.lexists(schema := path.with_name(LOOK_SCHEMA.name)):
        files[schema] = LOOK_SCHEMA.read_bytes()
    named = [(file.name, content) for file, content in files.items()]
    return list(files), tuple(save(path.parent, named, [], deck=path.name).warnings)
