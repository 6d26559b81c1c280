"""Routes that take a deck and its options, and give previews and downloads."""

from base64 import b64encode
from pathlib import PurePath

from generator.building.assemble import lay_out, render
from generator.building.job import Job
from generator.diagnostics import failure, place_of
from generator.editing.downloads import build_command, deck_file, kit_zip
from generator.editing.previews import card_picture, page_picture
from generator.frame import Frame
from generator.games.protocol import Document
from generator.impose.setup import Duplex
from generator.units import PAPERS, size_name
from generator.web.request import Answer, Request
from generator.web.words import Words

_MOST_PAGES_AT_ONCE = 8
_TYPES = {".pdf": "application/pdf", ".zip": "application/zip", ".yaml": "application/yaml"}


def summary(request: Request) -> Answer:
    job, words = request.job(), request.words
    files = [
        {
            "name": document.filename,
            "about": _about(document, job, words),
            "pages": len(document.pages),
            "sheets": document.sheets,
        }
        for document in lay_out(job)
        if document.filename.endswith(".pdf")
    ]
    return {
        "title": job.game.title,
        "files": files,
        "settings": words("printer-settings", paper=size_name(job.setup.paper, PAPERS)),
        "command": build_command(job.game, request.typed_options()),
    }


def card(request: Request) -> Answer:
    """Draws the extra card that is asked for, or else the deck's first card.

    The page then sends a deck of that card alone, so that the time does not depend on the others.
    """
    job = request.job(draft=request.with_stand_ins(request.get("deck", dict), request.problems))
    if "extra" in request.body:
        return {"image": _data_url(card_picture(_extra_front(job, request)))}
    front = job.game_type.editor().card(job.game, job.style, request.get("number", int))
    request.problems.raise_errors()
    if front is None:
        raise request.malformed("deck")
    return {"image": _data_url(card_picture(front)), **request.ask(job.game, "card")}


def table(request: Request) -> Answer:
    job = request.job("table")
    decided = request.ask(job.game, "table")
    return {"image": _data_url(page_picture(_first_document(job, request).pages[0])), **decided}


def pages(request: Request) -> Answer:
    """Draws some pages of the named file, or of the kit's first."""
    name = request.get("name", str, "")
    document = _first_document(request.job(PurePath(name).stem) if name else request.job(), request)
    first = max(0, request.get("first", int))
    wanted = document.pages[first : first + min(request.get("count", int), _MOST_PAGES_AT_ONCE)]
    return {"name": document.filename, "images": [_data_url(page_picture(p)) for p in wanted]}


def download(request: Request) -> Answer:
    name = request.get("name", str)
    if name == "kit.zip":
        name, content = kit_zip(request.job())
    elif name == "deck.yaml":
        game = request.game()
        request.problems.raise_errors()
        name, content = deck_file(game)
    elif name.endswith(".pdf"):
        job = request.job(PurePath(name).stem)
        content = render(_first_document(job, request), job)
    else:
        raise request.malformed("name")
    kind = _TYPES[PurePath(name).suffix]
    return {"name": name, "type": kind, "content": b64encode(content).decode()}


def _extra_front(job: Job, request: Request) -> Frame:
    path = ("extras", request.get("extra", int))
    fronts = [card.front for card in job.cards if place_of(card.name).path[:2] == path]
    request.problems.raise_errors()
    if not fronts:
        raise failure(request.words("no-copies"))
    return fronts[0]


def _first_document(job: Job, request: Request) -> Document:
    documents = lay_out(job)
    if not documents:
        raise failure(request.words("no-such-file"))
    return documents[0]


def _about(document: Document, job: Job, words: Words) -> str:
    """Says what a file is for, and how to print it."""
    part = PurePath(document.filename).stem
    sentences = [words.get("file", part)]
    if document.sheets:
        sentences.append(words.get("print", document.duplex or Duplex.NONE))
    if part == "cards":
        sentences.append(words.get("print", job.setup.layout))
    if part == "backs" and job.options.reverse_backs:
        sentences.append(words("last-sheet-first"))
    return " ".join(filter(None, sentences))


def _data_url(png: bytes) -> str:
    return f"data:image/png;base64,{b64encode(png).decode()}"
