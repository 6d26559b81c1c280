"""What a box says about the game inside it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from generator.diagnostics import shorten
from generator.frame import Card, Item, Rect
from generator.games.drinking import wording
from generator.games.drinking.game import DrinkingGame
from generator.games.jailbreak.deck import PLAYER_COUNTS, Deck
from generator.layout.text import Align, Type

Game = Deck | DrinkingGame
_MOST_CHARACTERS = 400  # more than any panel holds


class Wording(NamedTuple):
    tagline: str
    players: str
    hook: str
    blurb: str
    contents: str
    small_print: str


def box_wording(game: Game, cards: Sequence[Card]) -> Wording:
    phrases = game.phrases
    if isinstance(game, Deck):
        name, tagline, small_print = "jailbreak", phrases("box.tagline"), phrases("box.apart")
        sizes = game.seated_sizes or PLAYER_COUNTS
        players = phrases("box.any-players", fewest=sizes[0], most=sizes[-1])
        if len(sizes) == 1:
            players = phrases("box.players", players=sizes[0])
    else:
        name, tagline, small_print = "drinking", wording.tagline(game), wording.safety(game)
        players = wording.players(game)
    kinds = Counter(card.kind for card in cards)
    counts = [phrases(f"box.{kind}", count=count) for kind, count in kinds.items()]
    contents = "\n".join(" · ".join(counts[i : i + 2]) for i in range(0, len(counts), 2))
    hook, blurb = phrases(f"box.{name}-hook"), phrases(f"box.{name}-blurb")
    return Wording(tagline, players, hook, blurb, contents, small_print)


def abridged(type: Type, text: str, box: Rect, align: Align = "center") -> list[Item]:
    """Text that is too long even when shrunk ends in “…”: a box must not stop a deck's build."""
    length = min(len(text), _MOST_CHARACTERS)
    while True:
        block = type.try_fit(shorten(text, length), box.width, box.height, even=align == "center")
        if block.overflow <= 1 or length <= 1:
            return block.items(box.x, box.y + (box.height - block.height) / 2, align)
        length = int(length * 0.9)
