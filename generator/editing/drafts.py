"""A deck in an editor: its file's keys and values, read by the same loader as a file is."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from generator.building.sources import open_bytes
from generator.diagnostics import Problems
from generator.formats.nodes import Keys
from generator.games.files import file_keys
from generator.games.protocol import Game
from generator.games.registry import type_of

# JSON lets these through bare. Escaped, the loader can say which field holds one.
_UNREADABLE_BARE = re.compile("[\x7f-\x9f\ufffe\uffff]")


def draft_of(game: Game) -> Keys:
    """Returns the keys of the game's file, with its short forms written out."""
    return type_of(game).editor().in_full(file_keys(game))


def open_draft(draft: Keys, problems: Problems, lent: Mapping[str, Path]) -> Game:
    """As `open_source`. The draft may name no picture or font but those `lent` to it."""
    text = json.dumps(draft, ensure_ascii=False, separators=(",", ":"))  # JSON is YAML
    text = _UNREADABLE_BARE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
    return open_bytes(text.encode(errors="replace"), "deck.yaml", problems, lent=lent)
