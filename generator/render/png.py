"""PDF pages to pixels, so that every picture of a card is a picture of the real thing."""

from __future__ import annotations

import struct
import zlib
from collections.abc import Generator, Iterator
from contextlib import closing
from io import BytesIO
from threading import RLock
from typing import TYPE_CHECKING, NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

if TYPE_CHECKING:
    from PIL import Image

_PDFIUM = RLock()  # pdfium is not thread-safe, even across documents


class _Pixels(NamedTuple):
    width: int
    height: int
    rgbx: bytes  # four bytes a pixel, of which the last is padding


def page_images(pdf: bytes, width: int, height: int | None = None) -> Iterator[Image.Image]:
    """Each page in RGB at exactly this many pixels; the height follows the page when absent."""
    from PIL import Image

    for pixels in _pages(pdf, width, height):
        yield Image.frombytes("RGB", (pixels.width, pixels.height), pixels.rgbx, "raw", "RGBX")


def first_page_png(pdf: bytes, width: int) -> bytes:
    """Makes a PNG file quickly, and without Pillow, which a browser lacks."""
    with closing(_pages(pdf, width, None)) as pages:
        _, height, rgbx = next(pages)
    rgb = bytearray(rgbx)
    del rgb[3::4]
    rows = b"".join(b"\0" + rgb[at : at + 3 * width] for at in range(0, len(rgb), 3 * width))
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0),  # 8-bit RGB
        b"IDAT" + zlib.compress(rows, 1),
        b"IEND",
    )
    framed = (struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def png_bytes(image: Image.Image, dpi: float | None = None) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", compress_level=3, dpi=(dpi, dpi) if dpi else None)
    return file.getvalue()


def with_palette(image: Image.Image) -> Image.Image:
    """In 256 colours: plenty for a small picture of flat art, at a quarter of the file size."""
    from PIL import Image

    return image.quantize(method=Image.Quantize.FASTOCTREE)


def _pages(pdf: bytes, width: int, height: int | None) -> Generator[_Pixels]:
    with _PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
        count = len(document)
    try:
        for index in range(count):
            with _PDFIUM:
                pixels = _draw(document[index], width, height)
            yield pixels
    finally:
        with _PDFIUM:
            document.close()


def _draw(page: pypdfium2.PdfPage, width: int, height: int | None) -> _Pixels:
    # Not page.render(), which rounds sizes up: 825 pixels would come out as 826.
    height = height or round(width * page.get_height() / page.get_width())
    bitmap = pypdfium2.PdfBitmap.new_native(width, height, pdfium.FPDFBitmap_BGRx)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
    pdfium.FPDF_RenderPageBitmap(
        bitmap, page, 0, 0, width, height, 0, pdfium.FPDF_REVERSE_BYTE_ORDER
    )
    pixels = _Pixels(width, height, bytes(bitmap.buffer))
    bitmap.close()
    page.close()
    return pixels
