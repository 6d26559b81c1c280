"""The page's files that are made from the program's data, and are the same for every visitor."""

import json
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from generator.building.built_ins import built_in_files
from generator.building.sources import open_source
from generator.diagnostics import Problems
from generator.editing.drafts import draft_of
from generator.editing.icons import find_icons, svg_path
from generator.editing.uploads import MOST_ZIP_BYTES
from generator.formats.limits import MOST_BYTES
from generator.games.registry import GAME_NAMES, game_type, type_of
from generator.looks.look import Look
from generator.looks.reading import built_in_looks
from generator.options import OPTIONS, Options
from generator.text.fonts import standard_font_file
from generator.web.request import PRINT_OPTIONS, Answer, Request
from generator.web.words import LANGUAGES, Words

STATIC = Path(__file__).parent / "static"

_FONT_ROLES = ("display", "title", "label", "body", "strong")
_SUITS = ("clubs", "diamonds", "hearts", "spades")
_NAMED_ICON = re.compile(r'(?:data-icon=|\bicon\()"([\w-]+)"')
_MOST_ICONS = 200


def made_files() -> dict[str, Callable[[], bytes]]:
    """Lists each file's address, relative to the page, with the function that makes it."""
    return {
        "theme.css": lambda: _theme().encode(),
        "favicon.svg": lambda: _favicon().encode(),
        "data/catalogue.json": lambda: json.dumps(_catalogue()).encode(),
        **{f"data/{code}.json": partial(_language_file, code) for code in LANGUAGES},
        **{f"fonts/{role}.ttf": standard_font_file(role).read_bytes for role in _FONT_ROLES},
    }


def icons(request: Request) -> Answer:
    """The route that searches the icons. There are too many to send them all."""
    most = min(request.get("most", int), _MOST_ICONS)
    return {
        "icons": [[name, svg_path(name)] for name in find_icons(request.get("query", str))[:most]]
    }


def _theme() -> str:
    colors = "".join(f"--{name}: {color};" for name, color in Look().palette().items())
    faces = "".join(
        f'@font-face {{font-family: {role}; src: url("fonts/{role}.ttf"); font-display: swap}}'
        for role in _FONT_ROLES
    )
    return f":root {{{colors}}} {faces}"


def _favicon() -> str:
    path = f'<path d="{svg_path("two-ways")}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{path}</svg>'


def _catalogue() -> Answer:
    games = {name: game_type(name) for name in GAME_NAMES}
    source = "".join(
        file.read_text("utf-8") for file in (STATIC / "index.html", *STATIC.glob("js/*"))
    )
    return {
        "languages": LANGUAGES,
        "looks": list(built_in_looks()),
        "options": {
            name: {"default": OPTIONS[name].default, "choices": list(OPTIONS[name].choices)}
            for name in PRINT_OPTIONS
        },
        "players": {name: list(game.player_counts) for name, game in games.items()},
        "variants": {name: list(game.variants) for name, game in games.items()},
        **{name: game.editor().menus() for name, game in games.items()},
        "icons": {name: svg_path(name) for name in sorted({*_NAMED_ICON.findall(source), *_SUITS})},
        "most_bytes": {"file": MOST_BYTES, "zip": MOST_ZIP_BYTES},
    }


def _language_file(code: str) -> bytes:
    decks = {}
    for name in built_in_files():
        game = open_source(name, Problems(), Options(language=code))
        about = type_of(game).editor().questions.get("preset")
        decks[name] = {"draft": draft_of(game), **(about(game) if about else {})}
    words = Words(code)
    return json.dumps({"words": words.templates | words.jobs(), "decks": decks}).encode()
