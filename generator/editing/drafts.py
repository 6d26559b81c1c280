"""A deck in an editor: its file's keys and values, read by the same loader as a file is."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from generator.building.sources import open_bytes
from generator.diagnostics import Problems
from generator.formats.nodes import Keys
from generator.games.drinking.cards import CardName
from generator.games.drinking.game import DrinkingGame
from generator.games.drinking.penalties import penalty_cards
from generator.games.files import file_keys
from generator.games.game import Game

# JSON lets these through bare. Escaped, the loader can say which field holds one.
_UNREADABLE_BARE = re.compile("[\x7f-\x9f\ufffe\uffff]")


def draft_of(game: Game) -> Keys:
    """With the file's short forms written out, so that each field has one place to be."""
    draft = file_keys(game)
    if isinstance(game, DrinkingGame):
        penalties = draft.get("penalties", {})
        draft["penalties"] = {card: _in_full("amount", entry) for card, entry in penalties.items()}
        draft["unit"] = _in_full("one", draft["unit"])
        draft.setdefault("cap", "")
    if "seed" in draft:
        draft["seed"] = str(draft["seed"])  # JavaScript would round a long number
    return draft


def open_draft(draft: Keys, problems: Problems, lent: Mapping[str, Path]) -> Game:
    """As `open_source`. The draft may name no picture or font but those `lent` to it."""
    text = json.dumps(draft, ensure_ascii=False, separators=(",", ":"))  # JSON is YAML
    text = _UNREADABLE_BARE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
    return open_bytes(text.encode(errors="replace"), "deck.yaml", problems, lent=lent)


def penalty_amounts(game: DrinkingGame) -> dict[str, int]:
    """What each card in play comes to, by the key of `penalties` that would change it."""
    amounts = {}
    for card in penalty_cards(game):
        singled_out = CardName(card.rank, card.suit)
        key = singled_out if singled_out in game.penalties else CardName(card.rank)
        amounts[str(key)] = card.amount
    return amounts


def _in_full(key: str, value: object) -> Keys:
    return value if isinstance(value, dict) else {key: value}
