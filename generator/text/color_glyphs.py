"""Pictures of the glyphs that a font, such as an emoji font, has in colour."""

from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

import uharfbuzz

from generator.text.face import Face
from generator.text.font_files import damage_found_in

if TYPE_CHECKING:
    from PIL.Image import Image

_PIXELS_PER_EM = 256  # over 600 dpi up to 30 pt


class GlyphPicture(NamedTuple):
    """An RGBA image, and its box in ems from the pen, with y growing upward."""

    image: "Image"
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
        from PIL import Image

        left, top, width, height = (n / face.em for n in face.font.get_glyph_extents(glyph))
        try:
            image = Image.open(BytesIO(png), formats=["PNG"]).convert("RGBA")
        except Exception:  # Pillow's decoders have no common error
            raise damage_found_in(face.path) from None
        return GlyphPicture(image, left, top + height, width, -height)
    return None


def _painted(face: Face, glyph: int) -> GlyphPicture | None:
    from PIL import Image

    paint = uharfbuzz.RasterPaint()
    paint.scale_factor = (face.em / _PIXELS_PER_EM,) * 2
    if not paint.set_glyph_extents(face.font.get_glyph_extents(glyph)):
        return None
    paint.paint_glyph(face.font, glyph)
    raster = paint.render()
    *box, stride = raster.extents
    image = Image.frombytes("RGBA", (box[2], box[3]), raster.buffer, "raw", "BGRa", stride, -1)
    return GlyphPicture(image, *(pixels / _PIXELS_PER_EM for pixels in box))
