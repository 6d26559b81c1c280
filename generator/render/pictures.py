"""Users' pictures, made ready to embed."""

from functools import lru_cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from generator.units import INCH

_FINEST_DPI = 450  # more pixels would only make the file larger


def cropped(path: Path, width: float, height: float) -> BytesIO:
    """The middle of the picture, upright, in the shape of a box of this many points."""
    pixels = (round(width / INCH * _FINEST_DPI), round(height / INCH * _FINEST_DPI))
    return BytesIO(_cropped(path, path.stat().st_mtime_ns, pixels))


@lru_cache(maxsize=64)
def _cropped(path: Path, version: int, pixels: tuple[int, int]) -> bytes:
    with Image.open(path) as stored:
        is_photograph = stored.format != "PNG"
        stored.draft("RGB", (max(pixels), max(pixels)))
        ImageOps.exif_transpose(stored, in_place=True)
        image = _in_rgb(stored)
        share = min(1, image.width / pixels[0], image.height / pixels[1])
        size = (max(1, round(pixels[0] * share)), max(1, round(pixels[1] * share)))
        image = ImageOps.fit(image, size, Image.Resampling.LANCZOS)
    file = BytesIO()
    if is_photograph:
        image.save(file, "JPEG", quality=90)
    else:
        image.save(file, "PNG", compress_level=1)
    return file.getvalue()


def _in_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16-bit grey, which a plain conversion clips to white
        image = image.point(lambda level: level / 257).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    return image if image.mode == mode else image.convert(mode)
