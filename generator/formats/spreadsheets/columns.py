"""The columns of each game's spreadsheet, and how its header is recognised."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.formats.names import Names, names
from generator.formats.spreadsheets.grid import HEADER_WITHIN, Row
from generator.games.drinking.file.game import DRINKING_KEYS
from generator.games.drinking.file.penalties import PENALTY_KEYS
from generator.games.jailbreak.deck import PARTICIPANT_COUNTS
from generator.games.jailbreak.file.deck import DECK_KEYS
from generator.games.jailbreak.file.dilemmas import DILEMMA_KEYS
from generator.theory.payoffs import Vote

_WIDEST_HEADER = 200


def reward_columns(vote: str, participants: int = PARTICIPANT_COUNTS[-1]) -> list[str]:
    """In the order of a row of rewards."""
    return [f"{vote} with {others}" for others in reversed(range(participants))]


class Table(NamedTuple):
    game: str
    key: str  # the key of the game's file that the rows stand for
    columns: Names[str]
    required: Sequence[str]
    settings: Names[str]  # the other keys, which may stand in rows above the header


REWARD_COLUMNS = [column for vote in Vote for column in reward_columns(vote)]
DILEMMAS = Table(
    "jailbreak",
    "dilemmas",
    names(
        (
            column
            for key in DILEMMA_KEYS.meanings
            for column in (REWARD_COLUMNS if key == "rewards" else [key])
        ),
        DILEMMA_KEYS.also,
    ),
    ("title", "story", *(column for vote in Vote for column in reward_columns(vote, 2))),
    DECK_KEYS,
)
PENALTIES = Table(
    "drinking",
    "penalties",
    names(
        ("card", *PENALTY_KEYS.meanings), also={"rank": "card", "sips": "amount", "drink": "label"}
    ),
    ("card",),
    DRINKING_KEYS,
)


class Header(NamedTuple):
    table: Table
    row: Row
    columns: dict[int, str]  # the ones that are known


def find_header(rows: Sequence[Row]) -> Header | None:
    """The row near the top that names the most columns of either game, if it names two."""
    candidates = [
        Header(table, row, _known_columns(row, table))
        for row in rows[:HEADER_WITHIN]
        for table in (DILEMMAS, PENALTIES)
        if len(row.cells) <= _WIDEST_HEADER
    ]
    best = max(candidates, key=lambda header: len(set(header.columns.values())), default=None)
    return best if best and len(set(best.columns.values())) >= 2 else None


def _known_columns(row: Row, table: Table) -> dict[int, str]:
    cells = row.cells.items()
    return {i: name for i, text in cells if (name := table.columns.get(text.strip("#:*")))}
