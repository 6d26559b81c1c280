"""Renders cards a few at a time, so that a large deck needs little more memory than a small."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice

from PIL import Image

from generator.color import BLACK, WHITE
from generator.frame import Frame, Page, Shape
from generator.layout.shapes import rounded
from generator.render.pdf import render_pdf
from generator.render.png import page_images, page_pngs, png_bytes
from generator.units import INCH, Size

_BATCH = 50  # cards to a PDF, each of which embeds its fonts afresh


def pixel_size(card: Size, bleed: float, dpi: float) -> tuple[int, int]:
    width, height = (round((side + 2 * bleed) / INCH * dpi) for side in card)
    return width, height


def card_images(frames: Iterable[Frame], pixels: tuple[int, int]) -> Iterator[Image.Image]:
    for pdf in _in_batches(frames, 0):
        yield from page_images(pdf, *pixels)


def png_files(
    frames: Iterable[Frame], size: Size, bleed: float, dpi: int, corners: float = 0
) -> Iterator[bytes]:
    """Draws frames of one size. With `corners`, they are rounded and transparent outside."""
    pixels = pixel_size(size, bleed, dpi)
    for pdf in _in_batches(frames, bleed):
        if corners:
            for image in page_images(pdf, *pixels):
                image.putalpha(_rounded_mask(size, bleed, corners, pixels))
                yield png_bytes(image, dpi)
        else:
            yield from page_pngs(pdf, *pixels, dpi)


def _in_batches(frames: Iterable[Frame], bleed: float) -> Iterator[bytes]:
    pages = (
        Page(Frame(frame.width + 2 * bleed, frame.height + 2 * bleed, [frame.at(bleed, bleed)]))
        for frame in frames
    )
    while batch := list(islice(pages, _BATCH)):
        yield render_pdf(batch)


@lru_cache(maxsize=1)
def _rounded_mask(size: Size, bleed: float, radius: float, pixels: tuple[int, int]) -> Image.Image:
    """The corners of a bleed follow those of the card."""
    box = Frame(*size, []).box.inset(-bleed)
    shapes = [Shape(box.outline(), BLACK), Shape(rounded(box, radius + bleed), WHITE)]
    [pdf] = _in_batches([Frame(*size, shapes)], bleed)
    [mask] = page_images(pdf, *pixels)
    return mask.convert("L")
