"""A draft is a deck in an editor: its file's keys and values, as they were typed.

A game's `Editor` says how its drafts differ from its files. The same loader reads both.
"""

import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from copy import deepcopy
from pathlib import Path

from generator.building.sources import open_bytes
from generator.diagnostics import Diagnostic, Problems, failure
from generator.formats.nodes import Keys
from generator.games.files import file_keys
from generator.games.protocol import Editor, Game
from generator.games.registry import GAME_NAMES, game_type, type_of

DRAFT_NAME = "draft.yaml"
_EXTRA_STAND_INS = {"kind": "…", "title": "…"}
# JSON lets these through bare. Escaped, the loader can say which field holds one.
_UNREADABLE_BARE = re.compile("[\x7f-\x9f\ufffe\uffff]")


def draft_of(game: Game) -> Keys:
    return type_of(game).editor().draft(game, file_keys(game))


def open_draft(draft: Keys, problems: Problems, lent: Mapping[str, Path]) -> Game:
    """As `open_source`. The draft may name no picture or font but those `lent` to it."""
    keys = {k: _without_hidden_icons(v) for k, v in _editor(draft).file_keys(draft).items()}
    text = json.dumps(keys, ensure_ascii=False, separators=(",", ":"))  # JSON is YAML
    text = _UNREADABLE_BARE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
    return open_bytes(text.encode(errors="replace"), DRAFT_NAME, problems, lent=lent)


def with_stand_ins(draft: Keys, diagnostics: Iterable[Diagnostic]) -> Keys:
    """Replaces the wrong fields that a card cannot do without.

    The loader would leave the card out, and then nothing would find what else is wrong with it.
    """
    stand_ins, draft = _EXTRA_STAND_INS | _editor(draft).stand_ins, deepcopy(draft)
    for found in diagnostics:
        match found.place.path:
            case (str(cards), int(index), str(key), *_) if key in stand_ins:
                if found.severity == "error":
                    with suppress(LookupError, TypeError):  # the loader takes other shapes too
                        draft[cards][index][key] = stand_ins[key]
    return draft


def _without_hidden_icons(value: object) -> object:
    """A draft keeps a card's icon behind its photo, for when the photo is removed."""
    if isinstance(value, list):
        return [c | {"icon": ""} if isinstance(c, dict) and c.get("image") else c for c in value]
    return value


def _editor(draft: Keys) -> Editor[Game]:
    if draft.get("game") not in GAME_NAMES:
        raise failure("The draft does not say which game it is for.")
    return game_type(draft["game"]).editor()
