"""Routes that give the page a deck: a built-in one, an upload or the watched file."""

from flask import Blueprint, abort, request

from generator.building.built_ins import DEFAULT_SOURCES, built_in_files, built_in_summaries
from generator.building.sources import open_bytes, open_source
from generator.diagnostics import Problems
from generator.editing.drafts import draft_of
from generator.editing.watching import WatchedFile
from generator.formats.limits import MOST_BYTES
from generator.games.protocol import Game
from generator.games.registry import GAME_NAMES, game_type, game_types, type_of
from generator.web.exchange import Answer, answer, ask, watched_file

decks = Blueprint("decks", __name__)


@decks.get("/start")
def start() -> Answer:
    summaries, watched = built_in_summaries(), watched_file()
    games = {name: open_source(name, Problems()) for name in built_in_files()}
    return answer(
        (),
        decks={name: draft_of(games[name]) for name in DEFAULT_SOURCES},
        presets=[
            {"name": name, "summary": summaries[name], **ask(game, "preset")}
            for name, game in games.items()
            if "preset" in type_of(game).editor().questions
        ],
        **{key: menu for game in game_types() for key, menu in game.editor().menus().items()},
        players={name: list(game_type(name).player_counts) for name in GAME_NAMES},
        most_bytes=MOST_BYTES,
        watched=watched and {"name": watched.path.name, "path": str(watched.path.absolute())},
    )


@decks.get("/built-in/<name>")
def built_in(name: str) -> Answer:
    if name not in built_in_files():  # any other source would be a file on this computer
        abort(404, "There is no such built-in deck.")
    problems = Problems()
    return _deck_answer(open_source(name, problems), problems)


@decks.post("/open")
def open_file() -> Answer:
    problems = Problems()
    return _deck_answer(open_bytes(request.get_data(), request.args["name"], problems), problems)


@decks.get("/watched")
def read_watched() -> Answer:
    problems = Problems()
    return _deck_answer(_watched().read(problems), problems)


@decks.get("/watched/stamp")
def stamp() -> Answer:
    return answer((), stamp=_watched().stamp())


def _watched() -> WatchedFile:
    return watched_file() or abort(404, "No file is being watched.")


def _deck_answer(game: Game, problems: Problems) -> Answer:
    """What the loader could not read is missing from the game, so an error refuses it whole."""
    problems.raise_errors()
    return answer(problems.diagnostics, deck=draft_of(game))
