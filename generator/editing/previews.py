"""Pictures of a kit's real pages and cards, as PNG files."""

from generator.frame import Frame, Page
from generator.render.pdf import render_pdf
from generator.render.png import first_page_png

_PAGE_PIXELS, _CARD_PIXELS = 1400, 840  # on the longer side


def page_picture(page: Page) -> bytes:
    return _picture(page, _PAGE_PIXELS)


def card_picture(front: Frame) -> bytes:
    return _picture(Page(front), _CARD_PIXELS)


def _picture(page: Page, longer_side: int) -> bytes:
    width, height = page.frame.width, page.frame.height
    return first_page_png(render_pdf([page]), round(longer_side * width / max(width, height)))
