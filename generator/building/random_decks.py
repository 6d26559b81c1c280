"""Drawing a random deck, or one card of it afresh."""

from pathlib import Path

from generator.building.files import write_file
from generator.diagnostics import Diagnostic, Problems
from generator.games.files import write_game
from generator.games.jailbreak.deck import Deck
from generator.games.jailbreak.random_decks import random_deck
from generator.options import Options


def write_random_deck(
    options: Options, path: Path | None
) -> tuple[Deck, bytes, tuple[Diagnostic, ...]]:
    """The deck, its file and any warnings. With no path the file is YAML, and is not saved."""
    problems = Problems()
    deck = random_deck(options, problems)
    content = write_game(deck, path.suffix if path else ".yaml")
    if path:
        write_file(path, content)
    return deck, content, problems.diagnostics
