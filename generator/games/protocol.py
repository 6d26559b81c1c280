"""What the shared code asks of a game. A game's package answers in its `entry` module."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

if TYPE_CHECKING:  # reading a file or listing the sources must not import the layout
    from generator.components.box.panels import BoxText
    from generator.components.rulebook.manuscript import Manuscript
    from generator.diagnostics import Problems
    from generator.formats.nodes import Keys
    from generator.frame import Card, Frame, Page
    from generator.games.extras.extra import Extra
    from generator.games.game_file import GameFile
    from generator.games.report import Report
    from generator.impose.setup import Duplex
    from generator.looks.branding import Branding
    from generator.looks.look import Look
    from generator.looks.style import Style
    from generator.options import Options
    from generator.progress import Progress
    from generator.text.phrases import Phrases
    from generator.user_files import UserFile


class Game(Protocol):
    """The contents of one deck file: a frozen dataclass, of which shared code reads only this."""

    type_name: ClassVar[str]  # its name in the registry

    @property
    def title(self) -> str: ...
    @property
    def players(self) -> int | None: ...
    @property
    def look(self) -> Look: ...
    @property
    def phrases(self) -> Phrases: ...
    @property
    def branding(self) -> Branding: ...
    @property
    def extras(self) -> Sequence[Extra]: ...


G = TypeVar("G", bound=Game)


class GameType(Protocol[G]):
    """One of the games that the program can make."""

    label: str  # its name inside a sentence
    file: GameFile[G]
    player_counts: range
    variants: Sequence[str]  # what `--variant` takes
    secret_back: str  # the key under `art` of the back that hides a player's choice
    # The parts of its kit, in order. `Printables.document` makes any that is not a shared part.
    parts: Sequence[str]
    optional_parts: Sequence[str]  # made only when `--only` names them

    def built_ins(self) -> Sequence[Path]:
        """Lists the deck files that ship with it. The one named after the game is its default."""

    def for_table(
        self, game: G, players: int | None, variants: Sequence[str], problems: Problems
    ) -> G:
        """Applies `--players` and `--variant`, and reports what is then wrong or unwise."""

    def pictures(self, game: G) -> Sequence[UserFile]:
        """Lists the user's pictures that its cards name."""

    def notes(self, game: G) -> Sequence[str]:
        """Says what a host should know before printing it."""

    def report(self, game: G) -> Report:
        """Works out what `analyze` shows."""

    def printables(self, game: G, style: Style, options: Options) -> Printables:
        """Returns the object that lays the game out."""

    def editor(self) -> Editor[G]:
        """Returns what the web page needs besides."""


class Printables(Protocol):
    """Lays out what is particular to one game. The shared code imposes and renders it."""

    sheet_note: str  # for the margin of every sheet, if there is anything to say

    def cards(self, progress: Progress) -> list[Card]:
        """Lays out its own cards, write-in cards included, in printing order."""

    def tiles(self) -> list[TileFace]:
        """Lays out the small pieces that have no back."""

    def document(self, part: str) -> Document | None:
        """Lays out a part that only this game has."""

    def manuscript(self, cards: Sequence[Card], width: float) -> Manuscript | None:
        """Words the rulebook, for text this wide. Errors may have left nothing to explain."""

    def box_text(self, cards: Sequence[Card]) -> BoxText:
        """Gives the words and the cards that the tuck box shows."""


class TileFace(NamedTuple):
    frame: Frame
    quantity: int
    name: str
    pile_key: str  # on a virtual table; it names the pile's files
    pile_name: str


class Document(NamedTuple):
    """One file of a kit, ready to render."""

    filename: str
    title: str
    pages: Sequence[Page]
    contents: str  # 48 cards
    sheets: int = 0  # of paper that it adds to the job
    advice: str = ""  # how to print this file
    duplex: Duplex | None = None  # None leaves the sides to the user


class Editor(Protocol[G]):
    """What the web page needs from a game. Every result but a frame is ready for JSON."""

    questions: Mapping[str, Callable[[G], dict[str, Any]]]  # that the page may ask, by name
    stand_ins: Keys  # a harmless value for each field that a card cannot lack

    def menus(self) -> dict[str, Any]:
        """Lists the choices that the page offers for this game."""

    def draft(self, game: G, keys: Keys) -> Keys:
        """Turns the keys of the game's file into a draft, where each field has its own place."""

    def file_keys(self, draft: Keys) -> Keys:
        """Turns a draft back into the keys of a file. The draft may hold anything."""

    def card(self, game: G, style: Style, number: int) -> Frame | None:
        """Lays out the file's first card under this number, if its cards are edited singly."""


class DrawnGame(Game, Protocol):
    @property
    def seed(self) -> int | None: ...
    @property
    def card_count(self) -> int: ...


D = TypeVar("D", bound=DrawnGame)


class Tuning(NamedTuple, Generic[G]):
    """What `balance` made of a deck."""

    game: G
    text: str  # the changes and the new verdict
    data: dict[str, Any]  # the same, ready for JSON


class Dealer(Protocol[D]):
    """Draws the decks of the source `random`, and tunes any deck of that game."""

    def random_deck(self, options: Options, problems: Problems) -> D: ...

    def reroll_card(
        self, deck: D, index: int, options: Options, rejected: Sequence[str] = ()
    ) -> D: ...

    def balance(self, game: Game, at_table: Game) -> Tuning[D]:
        """Tunes `game` for the players and variants of `at_table`. Refuses any other game."""
