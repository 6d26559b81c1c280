"""One game with one set of options, and the laid-out documents that it turns into."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from generator.building.sources import for_this_table
from generator.diagnostics import NOWHERE, Problems
from generator.frame import Card, Page
from generator.games.drinking.worst_case import warn_if_heavy
from generator.games.game import Game
from generator.games.jailbreak.deck import Deck
from generator.impose.setup import Duplex
from generator.layout.drinking.cards import drinking_cards
from generator.layout.jailbreak.cards import jailbreak_cards
from generator.layout.style import Style
from generator.options import Options
from generator.progress import Progress, quietly


class Document(NamedTuple):
    """One file of a kit, ready to render."""

    filename: str
    title: str
    pages: Sequence[Page]
    contents: str  # 48 cards
    sheets: int = 0  # of paper that it adds to the job
    advice: str = ""  # how to print this file
    duplex: Duplex | None = None  # None leaves the sides to the user


class Job:
    def __init__(
        self, game: Game, options: Options, problems: Problems, progress: Progress = quietly
    ) -> None:
        self.game = for_this_table(game, options, problems)
        if not isinstance(self.game, Deck):
            warn_if_heavy(self.game, problems)
        self.options = options
        self.setup = options.setup
        self.problems = problems
        self.progress = progress
        self.style = Style(
            game.look, game.phrases, problems, options.card_size, self.setup.bleed, options.low_ink
        )

    @cached_property
    def cards(self) -> list[Card]:
        """Every card of the kit, whatever `--select` says."""
        if isinstance(self.game, Deck):
            return jailbreak_cards(self.game, self.style, self.options.blanks, self.progress)
        return drinking_cards(self.game, self.style, self.options.blanks)

    @cached_property
    def selected_cards(self) -> list[Card]:
        select = self.options.select
        if not select:
            return self.cards
        numbers = {card.number for card in self.cards}
        for span in select:
            # Ranges may pass over the cards that --players leaves out.
            if span[-1] > max(numbers, default=0) or not any(n in span for n in numbers):
                self.problems.error(
                    NOWHERE,
                    f"--select: this kit has no card {span[-1]}.",
                    f"Use the number at a card's foot. The highest is {max(numbers, default=0)}.",
                )
        return [card for card in self.cards if any(card.number in span for span in select)]

    def title(self, part_key: str) -> str:
        """A file's title, given the phrase that names its part."""
        phrases = self.game.phrases
        return phrases("sheet.name", title=self.game.title, part=phrases(part_key))


def two_sided(duplex: Duplex) -> str:
    """How to print a document that turns on this edge."""
    return f"two-sided, flip on the {duplex.replace('-', ' ')}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
