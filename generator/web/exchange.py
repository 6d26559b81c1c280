"""What the page sends, as the program's own types, and what it is sent back."""

from base64 import b64encode
from collections.abc import Iterable
from typing import Any, TypeVar

from flask import abort, current_app, request

from generator.building.job import Job
from generator.diagnostics import Diagnostic, Problems, shorten
from generator.editing.drafts import open_draft
from generator.editing.watching import WatchedFile
from generator.games.protocol import Game
from generator.games.registry import type_of
from generator.options import options_of, parse_options

T = TypeVar("T")
Answer = dict[str, Any]


def sent(key: str, kind: type[T]) -> T:
    value = sent_if_any(key, kind)
    return abort(400, f"The request has no “{key}”.") if value is None else value


def sent_if_any(key: str, kind: type[T]) -> T | None:
    """A value of the request's JSON object."""
    try:
        body = request.get_json()
    except RecursionError:
        abort(400, "The request is nested too deeply.")
    value = body.get(key) if isinstance(body, dict) else None
    if value is not None and type(value) is not kind:
        abort(400, f"The request’s “{key}” is of the wrong type.")
    return value


def sent_options() -> dict[str, Any]:
    """Those whose default is a word, a number or a flag. The deck itself holds the players."""
    options = sent_if_any("options", dict) or {}
    defaults = {name: row.default for name, row in options_of("build").items()}
    for name, value in options.items():
        if not isinstance(value, str | int) or type(value) is not type(defaults.get(name)):
            abort(400, f"The option “{shorten(name)}” is unknown, or of the wrong type.")
    return options


def sound_game() -> Game:
    problems = Problems()
    game = _sent_game(problems)
    problems.raise_errors()
    return game


def sent_job(*only: str) -> Job:
    """With the loader's errors still in `problems`, so that layout can add its own."""
    options, problems = parse_options(**sent_options(), only=only), Problems()
    return Job(_sent_game(problems), options, problems)


def ask(game: Game, question: str) -> Answer:
    """Puts one of the page's questions to the game."""
    questions = type_of(game).editor().questions
    if question not in questions:
        abort(400, f"That cannot be asked of {type_of(game).label}.")
    return questions[question](game)


def watched_file() -> WatchedFile | None:
    watched: WatchedFile | None = current_app.config["WATCHED"]
    return watched


def answer(diagnostics: Iterable[Diagnostic], **values: object) -> Answer:
    """Every answer has `problems`, and a failure has nothing else."""
    return {"problems": [_problem(found) for found in diagnostics], **values}


def data_url(png: bytes) -> str:
    return f"data:image/png;base64,{b64encode(png).decode()}"


def _sent_game(problems: Problems) -> Game:
    watched = watched_file()
    return open_draft(sent("deck", dict), problems, watched.own_files if watched else {})


def _problem(found: Diagnostic) -> Answer:
    return {
        "severity": found.severity,
        "message": f"{found.message} {found.fix}".strip(),
        "subject": found.place.subject,
        "path": found.place.path,
        "report": str(found),  # as the command line has it, with the file and the line
    }
