"""A deck file to a game.

Problems are collected, not raised. Where there are errors the result is what could be read, which
is safe to lay out, so that one run finds the problems of later stages too.
"""

import gc
from collections.abc import Mapping
from itertools import islice
from pathlib import Path

from generator.diagnostics import DeckError, Problems, failure, shorten
from generator.formats.assets import Assets
from generator.formats.documents import open_document, read_bytes
from generator.formats.fields import ABSENT, Field
from generator.formats.limits import FORMAT
from generator.formats.names import fold, names
from generator.games.drinking.file.game import DRINKING_KEYS, read_drinking_game
from generator.games.game import Game
from generator.games.jailbreak.file.deck import DECK_KEYS, read_deck

JAILBREAK, DRINKING = "jailbreak", "drinking"
_KEYS_TO_JUDGE_BY = 1000
_GAMES = names((JAILBREAK, DRINKING), also={"drinking game": DRINKING})


def read_game(path: Path, problems: Problems) -> Game | None:
    try:
        data = read_bytes(path)
    except DeckError as error:
        problems.extend(error.diagnostics)
        return None
    return read_game_bytes(data, str(path), problems, path.parent)


def read_game_bytes(
    data: bytes,
    name: str,
    problems: Problems,
    folder: Path | None = None,
    lent: Mapping[str, Path] | None = None,
) -> Game | None:
    """`name` gives the format. With no `folder` the deck may name no file but those `lent`."""
    # The tree has no cycles, and searching it for them over and over would double the time.
    collecting = gc.isenabled()
    gc.disable()
    try:
        return _game(open_document(data, name, problems), Assets(folder, lent))
    except DeckError as error:
        problems.extend(error.diagnostics)
        return None
    finally:
        if collecting:
            gc.enable()


def _game(root: Field, assets: Assets) -> Game | None:
    top = {
        fold(key.word() or ""): value for key, value in islice(root.entries(), _KEYS_TO_JUDGE_BY)
    }
    if not top:
        return None
    _check_format(top.get("format", ABSENT))
    if (top.get("game", ABSENT).choice(_GAMES) or _game_by_keys(list(top), root)) == JAILBREAK:
        return read_deck(root, assets)
    return read_drinking_game(root, assets)


def _check_format(field: Field) -> None:
    word = field.word() or ""
    whole = word.partition(".")[0][:20]
    if whole.isdecimal() and int(whole) > FORMAT:
        raise failure(
            f"The file is in format {shorten(word)}, and this release reads format {FORMAT}.",
            "Upgrade dilemma-deck.",
            field.place,
        )
    if word not in ("", str(FORMAT), f"{FORMAT}.0"):
        field.error(f"There is no format “{shorten(word)}”.", f"Write “format: {FORMAT}”.")


def _game_by_keys(keys: list[str], root: Field) -> str:
    lean = sum(bool(DECK_KEYS.nearest(k)) - bool(DRINKING_KEYS.nearest(k)) for k in keys)
    if "dilemmas" in keys or lean > 0:
        return JAILBREAK
    if lean < 0:
        return DRINKING
    raise failure(
        "The file does not say which game it is for.",
        f"Start it with “game: {JAILBREAK}” or “game: {DRINKING}”.",
        root.place,
    )
