"""What the web page needs in order to edit a drinking game."""

from typing import Any

from generator.formats.nodes import Keys
from generator.games.drinking.cards import CardName
from generator.games.drinking.game import DrinkingGame
from generator.games.drinking.penalties import penalty_cards
from generator.games.drinking.worst_case import worst_case_line
from generator.games.protocol import Editor
from generator.layout.style import Style


class DrinkingEditor(Editor[DrinkingGame]):
    def __init__(self) -> None:
        self.questions = {"preset": _preset, "table": _table}

    def menus(self) -> dict[str, Any]:
        return {}

    def in_full(self, keys: Keys) -> Keys:
        penalties = keys.get("penalties", {})
        return {
            **keys,
            "penalties": {card: _mapping("amount", entry) for card, entry in penalties.items()},
            "unit": _mapping("one", keys["unit"]),
            "cap": keys.get("cap", ""),
        }

    def card(self, game: DrinkingGame, style: Style, number: int) -> None:
        return None


def _mapping(key: str, value: object) -> Keys:
    return value if isinstance(value, dict) else {key: value}


def _preset(game: DrinkingGame) -> dict[str, Any]:
    return {"alcoholic": game.alcoholic}


def _table(game: DrinkingGame) -> dict[str, Any]:
    """Gives the worst case, and each card's amount under the key of `penalties` that sets it."""
    amounts = {}
    for card in penalty_cards(game):
        singled_out = CardName(card.rank, card.suit)
        key = singled_out if singled_out in game.penalties else CardName(card.rank)
        amounts[str(key)] = card.amount
    return {"worst": worst_case_line(game), "amounts": amounts}
