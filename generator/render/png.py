"""PDF pages to pixels, so that every picture of a card is a picture of the real thing."""

from collections.abc import Iterator
from io import BytesIO
from threading import RLock

import pypdfium2
from PIL import Image

_PDFIUM = RLock()  # pdfium is not thread-safe, even across documents


def page_images(pdf: bytes, width: int, height: int | None = None) -> Iterator[Image.Image]:
    """Each page in RGB at exactly this many pixels; the height follows the page when absent."""
    with _PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
        count = len(document)
    try:
        for index in range(count):
            with _PDFIUM:
                image = _draw(document[index], width, height)
            yield image
    finally:
        with _PDFIUM:
            document.close()


def png_bytes(image: Image.Image, dpi: float | None = None) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", compress_level=3, dpi=(dpi, dpi) if dpi else None)
    return file.getvalue()


def with_palette(image: Image.Image) -> Image.Image:
    """In 256 colours: plenty for a small picture of flat art, at a quarter of the file size."""
    return image.quantize(method=Image.Quantize.FASTOCTREE)


def _draw(page: pypdfium2.PdfPage, width: int, height: int | None) -> Image.Image:
    # Not page.render(), which rounds sizes up: 825 pixels would come out as 826.
    height = height or round(width * page.get_height() / page.get_width())
    bitmap = pypdfium2.PdfBitmap.new_native(width, height, pypdfium2.raw.FPDFBitmap_BGRx)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
    pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
    image = Image.frombytes("RGB", (width, height), bitmap.buffer, "raw", "BGRX", bitmap.stride)
    bitmap.close()
    page.close()
    return image
