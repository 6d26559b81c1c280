"""Routes that give the page a deck from a file: an upload, or the file that is being watched."""

from base64 import b64encode
from contextlib import suppress

from generator.building.assemble import lay_out
from generator.building.job import Job
from generator.building.sources import open_bytes
from generator.diagnostics import DeckError, Problems
from generator.editing.drafts import draft_of
from generator.editing.uploads import ByFileName, deck_among, unzipped
from generator.games.files import own_files
from generator.games.protocol import Game
from generator.options import parse_options
from generator.web.request import Answer, Request


def open_file(request: Request) -> Answer:
    """Reads a deck, and hands back those of the other uploads that it uses."""
    uploads = unzipped(request.files("uploads"))
    if not uploads:
        raise request.malformed("uploads")
    name = deck_among(uploads)
    content = uploads.pop(name)
    game = open_bytes(content, name, request.problems, lent=ByFileName(request.on_disk(uploads)))
    request.problems.raise_errors()  # what the loader could not read would be lost
    _try_layout(game, request)
    files = {name: b64encode(path.read_bytes()).decode() for name, path in own_files(game).items()}
    return {"name": name, "deck": draft_of(game), "files": files}


def watch(request: Request) -> Answer:
    """Names the watched file, and reads it if the page's stamp is not the latest."""
    if not request.watched:
        return {"file": None}
    path, reading = request.watched.path, request.watched.latest()
    answer: Answer = {"file": {"name": path.name, "path": str(path.absolute())}}
    answer["file"]["stamp"] = reading.stamp
    if reading.stamp != request.get("stamp", str, ""):
        request.problems.extend(reading.diagnostics)
        if reading.game:
            _try_layout(reading.game, request)
            answer["deck"] = draft_of(reading.game)
    return answer


def _try_layout(game: Game, request: Request) -> None:
    """Finds what does not fit while the game still knows the lines and rows of its file."""
    problems = Problems()
    with suppress(DeckError):
        lay_out(Job(game, parse_options(**request.typed_options()), problems))
    request.problems.extend(found for found in problems.diagnostics if found.file)
