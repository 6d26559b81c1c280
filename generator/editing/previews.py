"""Pictures of a kit's real pages and cards, a few at a time."""

from collections.abc import Sequence

from generator.frame import Page
from generator.games.jailbreak.deck import Deck
from generator.layout.jailbreak.dilemma_card import DilemmaCards
from generator.layout.style import Style
from generator.render.pdf import render_pdf
from generator.render.png import page_images, png_bytes

_PAGE_PIXELS, _CARD_PIXELS = 1400, 840  # on the longer side


def page_pictures(pages: Sequence[Page]) -> list[bytes]:
    return [_picture(page, _PAGE_PIXELS) for page in pages]


def card_picture(deck: Deck, style: Style, number: int) -> bytes:
    """The deck's first dilemma, bearing this number. An editor sends a deck of one card, so that
    the time does not depend on how many others there are."""
    front = DilemmaCards(style, deck).front(deck.dilemmas[0], number)
    style.problems.raise_errors()
    return _picture(Page(front), _CARD_PIXELS)


def _picture(page: Page, longer_side: int) -> bytes:
    width, height = page.frame.width, page.frame.height
    [image] = page_images(render_pdf([page]), round(longer_side * width / max(width, height)))
    return png_bytes(image)
