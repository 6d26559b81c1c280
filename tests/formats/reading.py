"""Short ways to read a deck in a test."""

import io
from pathlib import Path

from openpyxl import Workbook

from generator.diagnostics import Problems
from generator.games.files import read_game_bytes

SAMPLES = Path(__file__).parent / "samples"
HEADER = "title,story,cooperate with 1,cooperate with 0,defect with 1,defect with 0"
REWARDS = "{cooperate: [3, 0], defect: [5, 1]}"


def read(content, name="deck.yaml", folder=None):
    problems = Problems()
    data = content.encode() if isinstance(content, str) else content
    return read_game_bytes(data, name, problems, folder), problems.diagnostics


def clean(content, name="deck.yaml", folder=None):
    """The game of a file that has nothing wrong with it."""
    game, diagnostics = read(content, name, folder)
    assert [str(diagnostic) for diagnostic in diagnostics] == []
    return game


def only(severity, content, name="deck.yaml", folder=None):
    """The one diagnostic of a file that has one thing wrong with it."""
    _, diagnostics = read(content, name, folder)
    assert [found.severity for found in diagnostics] == [severity], list(map(str, diagnostics))
    return diagnostics[0]


def as_xlsx(rows, change=None):
    book, file = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    if change:
        change(book.active)
    book.save(file)
    return file.getvalue()


def sample(name):
    return (SAMPLES / name).read_bytes()


def card(extra="", title="Fridge", story="Cheese is going.", rewards=REWARDS):
    """A deck of one card, with its title on line 2, story on 3, rewards on 4 and `extra` on 5."""
    return (
        f"dilemmas:\n  - title: {title}\n    story: {story}\n    rewards: {rewards}\n    {extra}\n"
    )


def drinking(lines):
    """A drinking game with these lines, from line 2."""
    return f"game: drinking\n{lines}\n"


def penalties(game):
    return {str(name): (entry.amount, entry.label) for name, entry in game.penalties.items()}
