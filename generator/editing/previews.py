"""Pictures of a kit's real pages and cards, a few at a time."""

from collections.abc import Sequence

from generator.frame import Page
from generator.games.protocol import Game
from generator.games.registry import type_of
from generator.layout.style import Style
from generator.render.pdf import render_pdf
from generator.render.png import page_images, png_bytes

_PAGE_PIXELS, _CARD_PIXELS = 1400, 840  # on the longer side


def page_pictures(pages: Sequence[Page]) -> list[bytes]:
    return [_picture(page, _PAGE_PIXELS) for page in pages]


def card_picture(game: Game, style: Style, number: int) -> bytes | None:
    """Draws the file's first card under this number, if the game's cards are edited singly.

    An editor sends a deck of one card, so that the time does not depend on the deck's size.
    """
    front = type_of(game).editor().card(game, style, number)
    style.problems.raise_errors()
    return None if front is None else _picture(Page(front), _CARD_PIXELS)


def _picture(page: Page, longer_side: int) -> bytes:
    width, height = page.frame.width, page.frame.height
    [image] = page_images(render_pdf([page]), round(longer_side * width / max(width, height)))
    return png_bytes(image)
