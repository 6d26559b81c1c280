"""Pictures of the glyphs that a font, such as an emoji font, has in colour."""

import zlib
from io import BytesIO
from typing import NamedTuple

import uharfbuzz

from generator.browser import decode_in_browser, has_pillow
from generator.text.face import Face
from generator.text.font_files import damage_found_in

_PIXELS_PER_EM = 256  # over 600 dpi up to 30 pt


class Pixels(NamedTuple):
    """RGB samples and their opacity, each compressed by zlib."""

    size: tuple[int, int]
    colors: bytes
    alpha: bytes | None


class GlyphPicture(NamedTuple):
    """An image, and its box in ems from the pen, with y growing upward."""

    pixels: Pixels
    left: float
    bottom: float
    width: float
    height: float


def glyph_picture(face: Face, glyph: int) -> GlyphPicture | None:
    """The glyph's bitmap, or its layers painted. A glyph of one colour has no picture."""
    tables = face.font.face
    if tables.glyph_has_color_paint(glyph) or tables.get_glyph_color_layers(glyph):
        return _painted(face, glyph)
    if tables.has_color_png and (png := face.font.get_glyph_color_png(glyph).data):
        left, top, width, height = (n / face.em for n in face.font.get_glyph_extents(glyph))
        try:
            pixels = _decoded(png)
        except Exception:  # Pillow's decoders have no common error
            raise damage_found_in(face.path) from None
        return GlyphPicture(pixels, left, top + height, width, -height)
    return None


def _decoded(png: bytes) -> Pixels:
    if not has_pillow():
        decoded = decode_in_browser(png)
        return Pixels(decoded.size, decoded.samples, decoded.alpha)
    from PIL import Image

    image = Image.open(BytesIO(png), formats=["PNG"]).convert("RGBA")
    colors, alpha = image.convert("RGB").tobytes(), image.getchannel("A").tobytes()
    return Pixels(image.size, zlib.compress(colors), zlib.compress(alpha))


def _painted(face: Face, glyph: int) -> GlyphPicture | None:
    paint = uharfbuzz.RasterPaint()
    paint.scale_factor = (face.em / _PIXELS_PER_EM,) * 2
    if not paint.set_glyph_extents(face.font.get_glyph_extents(glyph)):
        return None
    paint.paint_glyph(face.font, glyph)
    raster = paint.render()
    left, bottom, width, height, stride = raster.extents
    # HarfBuzz's rows run upward, in BGRA, with each colour multiplied by its opacity.
    buffer = bytes(raster.buffer)
    bgra = b"".join(buffer[row * stride :][: 4 * width] for row in reversed(range(height)))
    alpha, colors = bgra[3::4], bytearray(3 * width * height)
    for channel in range(3):
        pairs = zip(bgra[2 - channel :: 4], alpha, strict=True)
        colors[channel::3] = bytes(min(255, 255 * level // (share or 1)) for level, share in pairs)
    pixels = Pixels((width, height), zlib.compress(colors), zlib.compress(alpha))
    return GlyphPicture(pixels, *(n / _PIXELS_PER_EM for n in (left, bottom, width, height)))
