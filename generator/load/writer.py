"""A game to a file that reads back as the same game."""

from generator.diagnostics import failure
from generator.games.game import Game
from generator.load.documents import SUFFIXES, YAML_SUFFIXES
from generator.load.outline import outline
from generator.load.yaml_text import yaml_text


def write_game(game: Game, suffix: str) -> bytes:
    """The same game always gives the same bytes. Raises DeckError for an unknown suffix."""
    suffix = suffix.lower()
    if suffix in YAML_SUFFIXES:
        return yaml_text(outline(game)).encode()
    raise failure(
        f"A deck cannot be written as “{suffix}”." if suffix else "The file name has no ending.",
        f"End the name in one of: {', '.join(SUFFIXES)}.",
    )
