"""A kit as one file to take away, and the command that builds it again."""

import posixpath
import re
from collections.abc import Collection, Mapping
from io import BytesIO
from pathlib import PureWindowsPath
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from generator.building.assemble import assemble
from generator.building.job import Job
from generator.diagnostics import flag
from generator.formats.yaml_files.writing import yaml_text
from generator.games.files import file_keys, own_files, write_game
from generator.games.protocol import Game
from generator.options import OPTIONS

_LONGEST_STEM = 40


def file_stem(game: Game) -> str:
    """The title, as a name that needs no quoting in any shell."""
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", game.title.lower()))
    return "-".join(words)[:_LONGEST_STEM].rstrip("-") or "deck"


def deck_file(game: Game) -> tuple[str, bytes]:
    return f"{file_stem(game)}.yaml", write_game(game, ".yaml")


def kit_zip(job: Job) -> tuple[str, bytes]:
    """Packs every file that `build` would write, and all that it needs to write them again."""
    own = own_files(job.game)
    moved = _names_inside(own)
    deck = yaml_text(_renamed(file_keys(job.game), moved)).encode()
    files = [
        (f"{file_stem(job.game)}.yaml", deck),
        *((file.name, file.content) for file in assemble(job).files),
        *((moved[name], path.read_bytes()) for name, path in own.items()),
    ]
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in files:
            entry = ZipInfo(name)  # undated, so that one kit is always the same bytes
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content, ZIP_DEFLATED)
    return f"{file_stem(job.game)}.zip", buffer.getvalue()


def build_command(game: Game, options: Mapping[str, object]) -> str:
    """`options` are arguments that `parse_options` has accepted."""
    words = ["dilemma-deck", "build", f"{file_stem(game)}.yaml"]
    for name, value in options.items():
        if value != OPTIONS[name].default:
            words.append(flag(name))
            words += [] if value is True else ["".join(str(value).split())]
    return " ".join(words)


def _names_inside(names: Collection[str]) -> dict[str, str]:
    """Gives each file a name inside the zip.

    If any lies above the deck's folder, all move down together, since a look finds its own
    pictures by their place beside it.
    """
    paths = {name: PureWindowsPath(name) for name in names}  # which knows both kinds of slash
    climb = max((path.parts.count("..") + bool(path.anchor) for path in paths.values()), default=0)
    folder = ["files", *["deck"] * climb] if climb else []
    return {
        name: posixpath.normpath("/".join([*folder, *path.parts[bool(path.anchor) :]]))
        for name, path in paths.items()
    }


def _renamed(value: Any, names: Mapping[str, str]) -> Any:
    if isinstance(value, dict):
        return {key: _renamed(item, names) for key, item in value.items()}
    if isinstance(value, list):
        return [_renamed(item, names) for item in value]
    return names.get(value, value) if isinstance(value, str) else value
