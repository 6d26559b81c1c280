"""The sources that ship with the program."""

from pathlib import Path

from generator.games.registry import GAME_NAMES, game_type, game_types
from generator.resources import CARD_DATA

DEFAULT_SOURCES = GAME_NAMES  # each game has a built-in source of its own name
RANDOM = "random"  # the one source that is drawn, not read


def default_sources(players: int | None) -> list[str]:
    """Lists the games that can seat these players, or every game if none can."""
    seating = [name for name in GAME_NAMES if players in game_type(name).player_counts]
    return seating or list(DEFAULT_SOURCES)


def built_in_files() -> dict[str, Path]:
    files = [file for game in game_types() for file in game.built_ins()]
    return {f.stem: f for f in sorted(files, key=lambda file: file.stem not in DEFAULT_SOURCES)}


def built_in_summaries() -> dict[str, str]:
    """Reads the comment on each file's first line, which describes it."""
    files = built_in_files() | {RANDOM: CARD_DATA / "random.yaml"}
    return {
        name: file.read_text(encoding="utf-8").partition("\n")[0].lstrip("# ")
        for name, file in files.items()
    }
