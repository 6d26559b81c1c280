"""Pages to a PDF file's bytes, the same on every run."""

from collections.abc import Iterable
from io import BytesIO
from threading import Lock
from typing import Literal

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from generator.frame import Page, Rect
from generator.render.fonts import initial_font_name
from generator.render.painter import Painter
from generator.render.sharing import shared_frames

DuplexHint = Literal["Simplex", "DuplexFlipLongEdge", "DuplexFlipShortEdge"]

# reportlab's fonts are shared between documents, and keep a file position while they are subset.
_REPORTLAB = Lock()


def render_pdf(pages: Iterable[Page], title: str = "", duplex: DuplexHint | None = None) -> bytes:
    """`duplex` presets the print dialogue, in the viewers that obey it."""
    pages = list(pages)
    with _REPORTLAB:
        rl_config.useA85 = 0
        file = BytesIO()
        canvas = Canvas(file, invariant=1, pdfVersion=(1, 7), initialFontName=initial_font_name())
        canvas.setTitle(title)
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.setCreator("dilemma-deck")
        canvas.setViewerPreference("PrintScaling", "None")
        if duplex:
            canvas.setViewerPreference("Duplex", duplex)
        painter = Painter(canvas, shared_frames(page.frame for page in pages))
        for number, page in enumerate(pages):
            _draw_page(canvas, painter, page, number)
        canvas.save()
        return file.getvalue()


def _draw_page(canvas: Canvas, painter: Painter, page: Page, number: int) -> None:
    height = page.frame.height
    canvas.setPageSize((page.frame.width, height))
    canvas.setTrimBox(_pdf_box(page.trim, height))
    canvas.setBleedBox(_pdf_box(page.bleed, height))
    for index, title in enumerate(page.bookmarks):
        key = f"page-{number}-{index}"
        canvas.bookmarkPage(key)
        canvas.addOutlineEntry(title, key)
    canvas.translate(0, height)
    painter.paint(page.frame)
    canvas.showPage()


def _pdf_box(box: Rect | None, page_height: float) -> tuple[float, float, float, float] | None:
    return (box.x, page_height - box.bottom, box.right, page_height - box.y) if box else None
