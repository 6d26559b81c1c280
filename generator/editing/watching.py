"""A deck file that someone is editing in another program."""

from pathlib import Path

from generator.building.sources import open_source, source_file
from generator.diagnostics import Problems
from generator.formats.documents import read_bytes
from generator.games.files import own_files, read_game
from generator.games.protocol import Game


class WatchedFile:
    def __init__(self, source: str) -> None:
        """Raises DeckError if there is no such file. One with mistakes may yet be mended."""
        self.path = source_file(source)
        read_bytes(self.path)
        game = read_game(self.path, Problems())
        self.own_files = own_files(game) if game else {}

    def read(self, problems: Problems) -> Game:
        """Raises for any error, and then `own_files` stays as it was."""
        game = open_source(self.path, problems)
        problems.raise_errors()
        self.own_files = own_files(game)
        return game

    def stamp(self) -> str:
        """Changes whenever the file, or one of its pictures or fonts, is saved."""
        return " ".join(map(_stamp, (self.path, *self.own_files.values())))


def _stamp(path: Path) -> str:
    try:
        status = path.stat()
    except OSError:  # some editors save by deleting and renaming
        return "missing"
    return f"{status.st_mtime_ns}:{status.st_size}"
