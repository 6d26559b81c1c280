"""Writes a copy of a source for the user to edit."""

import os
from pathlib import Path

from generator.building.built_ins import built_in_files
from generator.building.missing_words import missing_words
from generator.building.saving import save
from generator.building.sources import built_in_text, files_read, open_source
from generator.diagnostics import Diagnostic, Place, Problems, Source, failure
from generator.formats.assets import find_file
from generator.formats.documents import YAML_SUFFIXES
from generator.formats.yaml_files.writing import yaml_text
from generator.games.files import own_files, write_game
from generator.games.protocol import Game
from generator.options import Options
from generator.resources import CARD_DATA

SCHEMA = CARD_DATA / "deck.schema.json"
_HEADING = f"""\
# yaml-language-server: $schema={SCHEMA.name}
# Edit this file, then run “dilemma-deck check” or “dilemma-deck build” on it.
# Indent with spaces, and put any text that has a colon or a # in "double quotes".

"""


def write_starter(
    source: str, path: Path, options: Options | None = None
) -> tuple[list[Path], tuple[Diagnostic, ...]]:
    """Returns the files that it wrote, and any warnings. It touches no existing file."""
    if os.path.lexists(path):
        raise failure(f"{path} already exists.", "Choose another name, or delete it first.")
    problems, options = Problems(), options or Options()
    game = open_source(source, problems, options)
    problems.raise_errors()
    warn_of_files_left_behind(game, path, problems)
    files = {path: write_game(game, path.suffix)}
    if path.suffix.lower() in YAML_SUFFIXES:
        commented = built_in_files().get(source.lower())
        text = built_in_text(commented, options)[0].encode() if commented else files[path]
        if commented and options.look:
            text += f"\n{yaml_text({'look': options.look})}".encode()
        files[path] = _HEADING.encode() + text
        if not os.path.lexists(schema := path.with_name(SCHEMA.name)):
            files[schema] = SCHEMA.read_bytes()
    named = [(file.name, content) for file, content in files.items()]
    inputs = files_read(Options(), {source: game})
    problems.extend(save(path.parent, named, inputs, deck=path.name).warnings)
    return list(files), (*problems.diagnostics, *missing_words(game.phrases))


def warn_of_files_left_behind(game: Game, path: Path, problems: Problems) -> None:
    """Warns if a copy of the game at `path` would not find its pictures and fonts."""
    fonts = {font.name for font in game.look.fonts.values()}
    if away := [n for n in own_files(game) if not find_file(n, path.parent, font=n in fonts)]:
        message = f"It names {', '.join(away[:3])}, which it will look for from its own folder."
        problems.warn(Place(Source(str(path))), message, "Copy its pictures and fonts there.")
