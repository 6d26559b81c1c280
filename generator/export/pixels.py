"""Renders cards a few at a time, so that a large deck needs little more memory than a small."""

from collections.abc import Iterable, Iterator
from itertools import islice

from PIL import Image

from generator.frame import Frame, Page
from generator.render.pdf import render_pdf
from generator.render.png import page_images
from generator.units import INCH, Size

_BATCH = 25  # cards to a PDF, each of which embeds its fonts afresh


def pixel_size(card: Size, bleed: float, dpi: float) -> tuple[int, int]:
    width, height = (round((side + 2 * bleed) / INCH * dpi) for side in card)
    return width, height


def card_images(
    frames: Iterable[Frame], pixels: tuple[int, int], bleed: float = 0
) -> Iterator[Image.Image]:
    pages = (
        Page(Frame(frame.width + 2 * bleed, frame.height + 2 * bleed, [frame.at(bleed, bleed)]))
        for frame in frames
    )
    while batch := list(islice(pages, _BATCH)):
        yield from page_images(render_pdf(batch), *pixels)
