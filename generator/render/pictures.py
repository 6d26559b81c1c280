"""Makes users' pictures ready to embed. Each file is decoded once, for all the cuts of it."""

import os
import sys
from collections.abc import Iterable
from functools import cache
from importlib.util import find_spec

from generator.frame import Bitmap, Cut, Picture, Rect
from generator.render.document import Raster

_MOST_PIXELS_AT_ONCE = 40_000_000  # each takes up to eight bytes while its picture is scaled


def prepare_pictures(pictures: Iterable[Picture]) -> None:
    """Makes the rasters that these pictures lack, on several cores where there are threads."""
    wanted: dict[Bitmap, set[Cut]] = {}
    for picture in pictures:
        if picture.cut not in picture.bitmap.rasters:
            wanted.setdefault(picture.bitmap, set()).add(picture.cut)
    if not wanted or not _has_pillow():
        return
    largest = max(bitmap.width * bitmap.height for bitmap in wanted)
    workers = min(len(wanted), os.cpu_count() or 1, _MOST_PIXELS_AT_ONCE // largest)
    if workers < 2 or sys.platform == "emscripten":
        for bitmap, cuts in wanted.items():
            _prepare(bitmap, cuts)
    else:
        from concurrent.futures import ThreadPoolExecutor

        with ThreadPoolExecutor(workers) as pool:
            list(pool.map(_prepare, wanted, wanted.values()))


def embedded(picture: Picture) -> tuple[Raster, Rect]:
    """Gives a picture's raster and where to draw it, which may reach past the picture's box."""
    box, bitmap, cut = picture
    if _has_pillow():
        if cut not in bitmap.rasters:
            _prepare(bitmap, [cut])
        return bitmap.rasters[cut], box
    # The loader has let nothing through but a JPEG that a PDF can hold as it is.
    whole = Raster(bitmap.width, bitmap.height, bitmap.path.read_bytes(), "DCTDecode")
    scale = box.width / cut.crop.width
    x, y = box.x - cut.crop.x * scale, box.y - cut.crop.y * scale
    return whole, Rect(x, y, bitmap.width * scale, bitmap.height * scale)


def _prepare(bitmap: Bitmap, cuts: Iterable[Cut]) -> None:
    from generator.render.decoding import cut_rasters

    bitmap.rasters.update(cut_rasters(bitmap, list(cuts)))


@cache
def _has_pillow() -> bool:
    try:
        return bool(find_spec("PIL.ImageOps"))
    except (ImportError, ValueError):
        return False
