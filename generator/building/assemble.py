"""Makes the files of a kit in memory. It lays out and checks them all before it renders any."""

from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from generator.building.job import Job
from generator.building.parts import make_part, wanted_parts
from generator.diagnostics import DeckError, Diagnostic
from generator.games.protocol import Document
from generator.impose.setup import Duplex
from generator.progress import Progress, quietly
from generator.render.pdf import DuplexHint, render_pdf
from generator.units import PAPERS, size_name
from generator.version import VERSION

_PREVIEW_WIDTH = 1800  # pixels
_PREVIEW_PIXELS_A_POINT = 2
_DUPLEX_HINTS: dict[Duplex | None, DuplexHint] = {
    Duplex.NONE: "Simplex",
    Duplex.LONG_EDGE: "DuplexFlipLongEdge",
    Duplex.SHORT_EDGE: "DuplexFlipShortEdge",
}


class KitFile(NamedTuple):
    name: str
    content: bytes
    description: str  # 48 cards
    sheets: int = 0  # of paper that it adds to the job
    advice: str = ""  # how to print it


@dataclass(frozen=True)
class Kit:
    title: str
    files: tuple[KitFile, ...]
    printer_settings: str
    notes: tuple[str, ...]  # worth knowing before printing
    warnings: tuple[Diagnostic, ...]
    edition: str  # the same for any two builds whose files belong together

    @property
    def sheets(self) -> int:
        return sum(file.sheets for file in self.files)


def lay_out(job: Job) -> list[Document]:
    """Lays out the documents that the options ask for. Raises every error found so far."""
    documents = []
    for name in wanted_parts(job):
        try:
            if document := make_part(name, job):
                documents.append(document)
        except DeckError as error:
            job.problems.extend(error.diagnostics)
    job.problems.raise_errors()
    return documents


def assemble(job: Job) -> Kit:
    files = [
        KitFile(d.filename, render(d, job.progress), d.contents, d.sheets, d.advice)
        for d in lay_out(job)
    ]
    game, settings = job.game, printer_settings(job)
    notes = tuple(job.game_type.notes(game))
    return Kit(game.title, tuple(files), settings, notes, job.problems.diagnostics, _edition(job))


def printer_settings(job: Job) -> str:
    paper = size_name(job.setup.paper, PAPERS)
    return f"{paper} paper, at 100% (“Actual size”, not “Fit to page”)"


def render(document: Document, progress: Progress = quietly) -> bytes:
    pages = progress(document.pages, f"Drawing {document.filename}")
    pdf = render_pdf(pages, document.title, _DUPLEX_HINTS.get(document.duplex))
    if not document.filename.endswith(".png"):
        return pdf
    from generator.render.png import page_images, png_bytes, with_palette

    width = min(_PREVIEW_WIDTH, round(document.pages[0].frame.width * _PREVIEW_PIXELS_A_POINT))
    [image] = page_images(pdf, width)
    return png_bytes(with_palette(image))


def _edition(job: Job) -> str:
    """Digests whatever must be the same for two files to belong to one kit."""
    options = job.options
    inputs = (VERSION, job.game, options.setup, options.card_size, options.low_ink, options.blanks)
    return sha256(repr(inputs).encode(errors="replace")).hexdigest()[:16]
