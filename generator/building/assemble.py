"""A game to the files of its kit, in memory. Everything is laid out and checked before any of it
is rendered."""

from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from generator.building.job import Document, Job
from generator.building.parts import PART_NAMES, make_part
from generator.diagnostics import DeckError, Diagnostic, OptionError, did_you_mean
from generator.games.drinking.game import DrinkingGame
from generator.games.drinking.worst_case import worst_case_line
from generator.impose.setup import Duplex
from generator.progress import Progress, quietly
from generator.render.pdf import DuplexHint, render_pdf
from generator.units import PAPERS, size_name
from generator.version import VERSION

_REPRINTED_PARTS = ("cards", "backs")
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
    """The documents that the options ask for. Raises every error found so far, if there is one."""
    for name in job.options.only:
        if name not in PART_NAMES:
            raise OptionError("only", f"There is no “{name}”. {did_you_mean(name, PART_NAMES)}")
    wanted = job.options.only or (_REPRINTED_PARTS if job.options.select else PART_NAMES)
    documents = []
    for name in PART_NAMES:
        try:
            if name in wanted and (document := make_part(name, job)):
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
    notes = (worst_case_line(game),) if isinstance(game, DrinkingGame) else ()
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
    """Leaves out the options that the game already shows, and those that concern one part."""
    options = job.options
    inputs = (VERSION, job.game, options.setup, options.card_size, options.low_ink, options.blanks)
    return sha256(repr(inputs).encode(errors="replace")).hexdigest()[:16]
