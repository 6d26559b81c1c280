"""Users' pictures, made ready to embed."""

import zlib
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from generator.render.document import Raster
from generator.units import INCH

_FINEST_DPI = 450  # more pixels would only make the file larger


def cropped(path: Path, width: float, height: float) -> Raster:
    """The middle of the picture, upright, in the shape of a box of this many points."""
    pixels = (round(width / INCH * _FINEST_DPI), round(height / INCH * _FINEST_DPI))
    return _cropped(path, path.stat().st_mtime_ns, pixels)


@lru_cache(maxsize=64)
def _cropped(path: Path, version: int, pixels: tuple[int, int]) -> Raster:
    with Image.open(path) as stored:
        is_photograph = stored.format != "PNG"
        stored.draft("RGB", (max(pixels), max(pixels)))
        ImageOps.exif_transpose(stored, in_place=True)
        image = _in_rgb(stored)
        share = min(1, image.width / pixels[0], image.height / pixels[1])
        size = (max(1, round(pixels[0] * share)), max(1, round(pixels[1] * share)))
        image = ImageOps.fit(image, size, Image.Resampling.LANCZOS)
    return raster(image, is_photograph)


def raster(image: Image.Image, is_photograph: bool = False) -> Raster:
    """An RGB or RGBA image, compressed as PDF wants it. Only a photograph loses detail."""
    alpha = zlib.compress(image.getchannel("A").tobytes()) if image.mode == "RGBA" else None
    if not is_photograph:
        return Raster(*image.size, zlib.compress(image.convert("RGB").tobytes()), alpha=alpha)
    file = BytesIO()
    image.convert("RGB").save(file, "JPEG", quality=90)
    return Raster(*image.size, file.getvalue(), "DCTDecode", alpha=alpha)


def _in_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16-bit grey, which a plain conversion clips to white
        image = image.point(lambda level: level / 257).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    return image if image.mode == mode else image.convert(mode)
