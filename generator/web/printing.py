"""Routes that take a deck and its options, and give previews and downloads."""

from io import BytesIO

from flask import Blueprint, Response, abort, send_file

from generator.building.assemble import lay_out, printer_settings, render
from generator.building.job import Job
from generator.editing.downloads import build_command, deck_file, kit_zip
from generator.editing.previews import card_picture, page_pictures
from generator.games.protocol import Document
from generator.web.exchange import (
    Answer,
    answer,
    ask,
    data_url,
    sent,
    sent_job,
    sent_options,
    sound_game,
)

printing = Blueprint("printing", __name__)

_PAGES_AT_ONCE = 4  # as many as pages.js shows


@printing.post("/summary")
def summary() -> Answer:
    job = sent_job()
    files = [
        {
            "name": document.filename,
            "contents": document.contents,
            "pages": len(document.pages),
            "sheets": document.sheets,
            "advice": document.advice,
        }
        for document in lay_out(job)
        if document.filename.endswith(".pdf")
    ]
    command = build_command(job.game, sent_options())
    settings = printer_settings(job)
    return answer(job.problems.diagnostics, files=files, settings=settings, command=command)


@printing.post("/card")
def card() -> Answer:
    job = sent_job()
    family = ask(job.game, "family")
    image = data_url(card_picture(job.game, job.style, sent("number", int)) or abort(400))
    return answer(job.problems.diagnostics, image=image, family=family)


@printing.post("/table")
def table() -> Answer:
    job = sent_job("table")
    if "table" not in job.game_type.parts:
        abort(400, "This game has no table.")
    [picture] = page_pictures(_only_document(job).pages)
    return answer(job.problems.diagnostics, image=data_url(picture), **ask(job.game, "table"))


@printing.post("/pages/<part>.pdf")
def pages(part: str) -> Answer:
    job, first = sent_job(part), max(0, sent("first", int))
    pictures = page_pictures(_only_document(job).pages[first : first + _PAGES_AT_ONCE])
    return answer(job.problems.diagnostics, images=list(map(data_url, pictures)))


@printing.post("/download/<part>.pdf")
def download_pdf(part: str) -> Response:
    document = _only_document(sent_job(part))
    return _attachment(document.filename, render(document))


@printing.post("/download/kit.zip")
def download_kit() -> Response:
    return _attachment(*kit_zip(sent_job()))


@printing.post("/download/deck.yaml")
def download_deck() -> Response:
    return _attachment(*deck_file(sound_game()))


def _only_document(job: Job) -> Document:
    documents = lay_out(job)
    if not documents:
        abort(404, "This kit has no such part.")
    return documents[0]


def _attachment(name: str, content: bytes) -> Response:
    return send_file(BytesIO(content), as_attachment=True, download_name=name)
