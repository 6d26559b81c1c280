"""What the web page needs in order to edit a drinking game.

A draft keeps what the host typed apart from what follows from it. So it differs from a file:
a penalty that is `out` keeps its amount, a label leaves the amount to `values`, and a unit with no
plural may itself be typed as one.
"""

from contextlib import suppress
from typing import Any

from generator.diagnostics import Problems
from generator.formats.fields import Field, Reading
from generator.formats.nodes import Keys, Node
from generator.games.drinking.cards import CardName, parse_card
from generator.games.drinking.figures import worst_case
from generator.games.drinking.file.penalties import REMOVE, read_unit
from generator.games.drinking.game import DrinkingGame, Values
from generator.games.drinking.penalties import penalty_cards
from generator.games.drinking.unit import Unit
from generator.games.protocol import Editor
from generator.languages.language import ENGLISH, Language, shipped_languages
from generator.looks.style import Style


class DrinkingEditor(Editor[DrinkingGame]):
    def __init__(self) -> None:
        self.questions = {"preset": _preset, "table": _table}
        self.stand_ins = {}

    def menus(self) -> dict[str, Any]:
        return {"values": list(Values)}

    def draft(self, game: DrinkingGame, keys: Keys) -> Keys:
        unit = _mapping("one", keys["unit"]) | {"many": game.unit.plural}
        guess = _unit_called(game.unit.one, game.phrases.language)
        if (guess.one, guess.plural) == (game.unit.one, game.unit.plural):
            del unit["many"]
        penalties = {card: _drafted(entry) for card, entry in keys.get("penalties", {}).items()}
        # A blank cap gives the warning about a heavy table a field to point at.
        return keys | {"unit": unit, "penalties": penalties, "cap": keys.get("cap", "")}

    def file_keys(self, draft: Keys) -> Keys:
        keys = dict(draft)
        unit, penalties = draft.get("unit"), draft.get("penalties")
        if (
            isinstance(unit, dict)
            and _is_typed(unit.get("one"))
            and not _is_typed(unit.get("many"))
        ):
            guess = _unit_called(
                str(unit["one"]), shipped_languages().get(str(draft.get("language")), ENGLISH)
            )
            keys["unit"] = unit | {"one": guess.one, "many": guess.many or ""}
        if isinstance(penalties, dict):
            values = next((v for v in Values if v == draft.get("values")), Values.FACE)
            keys["penalties"] = {card: _filed(card, e, values) for card, e in penalties.items()}
        return keys

    def card(self, game: DrinkingGame, style: Style, number: int) -> None:
        return None


def _mapping(key: str, value: object) -> Keys:
    return value if isinstance(value, dict) else {key: value}


def _is_typed(value: object) -> bool:
    return value is not None and bool(str(value).strip())


def _unit_called(word: str, language: Language) -> Unit:
    """Reads the word as the loader reads `unit: sweets`. It reports any fault later, in place."""
    reading = Reading(None, Problems())
    unit = read_unit(Field(Node(word, 0), reading), language)
    return Unit(word) if reading.errors else unit


def _drafted(entry: object) -> Keys:
    penalty = _mapping("amount", entry)
    if penalty.get("amount") == REMOVE:
        return penalty | {"amount": "", "out": True}
    return {"amount": 1} | penalty if "label" in penalty else penalty


def _filed(card: str, entry: object, values: Values) -> Keys:
    penalty = dict(_mapping("amount", entry))
    if penalty.pop("out", False):
        penalty["amount"] = REMOVE
    elif _is_typed(penalty.get("label")) and not _is_typed(penalty.get("amount")):
        with suppress(ValueError):  # the loader will say that there is no such card
            plain = {c.rank: c.amount for c in penalty_cards(DrinkingGame("", values=values))}
            penalty["amount"] = plain[parse_card(card).rank]
    return penalty


def _preset(game: DrinkingGame) -> dict[str, Any]:
    return {"alcoholic": game.alcoholic}


def _table(game: DrinkingGame) -> dict[str, Any]:
    """Gives what was decided. Amounts are under the keys of `penalties` that would set them."""
    amounts = {}
    for card in penalty_cards(game):
        singled_out = CardName(card.rank, card.suit)
        key = singled_out if singled_out in game.penalties else CardName(card.rank)
        amounts[str(key)] = card.amount
    most = worst_case(game).anyone
    is_guess = game.alcohol is None and not game.unit.is_known
    return {
        "worst": {"count": most, "unit": game.unit.word(most)},
        "unit": {"one": game.unit.one, "many": game.unit.plural},
        "alcohol": "unknown" if is_guess else "yes" if game.alcoholic else "no",
        "amounts": amounts,
    }
