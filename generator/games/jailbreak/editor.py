"""What the web page needs in order to edit a Jailbreak deck."""

from typing import Any

from generator.formats.nodes import Keys
from generator.frame import Frame
from generator.games.jailbreak.deck import Deck
from generator.games.jailbreak.file.scenarios import theme_names
from generator.games.protocol import Editor
from generator.layout.jailbreak.dilemma_card import DilemmaCards
from generator.layout.style import Style
from generator.theory.families import classify


class JailbreakEditor(Editor[Deck]):
    def __init__(self) -> None:
        self.questions = {"family": _family, "balance": _balance}

    def menus(self) -> dict[str, Any]:
        return {"themes": theme_names()}

    def in_full(self, keys: Keys) -> Keys:
        # JavaScript would round a long number.
        return {**keys, "seed": str(keys["seed"])} if "seed" in keys else keys

    def card(self, game: Deck, style: Style, number: int) -> Frame:
        return DilemmaCards(style, game).front(game.dilemmas[0], number)


def _family(deck: Deck) -> dict[str, Any]:
    """Names the family of the deck's first dilemma."""
    key = classify(deck.dilemmas[0].payoffs) or "no-family"
    return {"key": key, "name": deck.phrases(f"dilemma.{key}")}


def _balance(deck: Deck) -> dict[str, Any]:
    from generator.games.jailbreak.analysis import analyze_deck

    return analyze_deck(deck).verdict._asdict()
