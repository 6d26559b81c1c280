"""Makes users' pictures ready to embed. Each file is decoded once, for all the cuts of it."""

import os
from collections.abc import Iterable
from contextlib import suppress

from generator.browser import decode_in_browser, has_pillow
from generator.diagnostics import DeckError, failure
from generator.frame import Bitmap, Cut, Picture, Rect
from generator.render.document import Raster

_MOST_PIXELS_AT_ONCE = 40_000_000  # each takes up to eight bytes while its picture is scaled


def prepare_pictures(pictures: Iterable[Picture]) -> None:
    """Makes the rasters that these pictures lack, on several cores where there are threads."""
    wanted: dict[Bitmap, set[Cut]] = {}
    for picture in pictures:
        if picture.cut not in picture.bitmap.rasters:
            wanted.setdefault(picture.bitmap, set()).add(picture.cut)
    if not wanted:
        return
    if not has_pillow():
        for bitmap in wanted:  # so that the browser hears of them all before the first one fails
            with suppress(DeckError):
                _whole(bitmap)
        return
    largest = max(bitmap.width * bitmap.height for bitmap in wanted)
    workers = min(len(wanted), os.cpu_count() or 1, _MOST_PIXELS_AT_ONCE // largest)
    if workers < 2:
        for bitmap, cuts in wanted.items():
            _prepare(bitmap, cuts)
    else:
        from concurrent.futures import ThreadPoolExecutor

        with ThreadPoolExecutor(workers) as pool:
            list(pool.map(_prepare, wanted, wanted.values()))


def embedded(picture: Picture) -> tuple[Raster, Rect]:
    """Gives a picture's raster and where to draw it, which may reach past the picture's box."""
    box, bitmap, cut = picture
    if has_pillow():
        if cut not in bitmap.rasters:
            _prepare(bitmap, [cut])
        return bitmap.rasters[cut], box
    scale = box.width / cut.crop.width
    x, y = box.x - cut.crop.x * scale, box.y - cut.crop.y * scale
    return _whole(bitmap), Rect(x, y, bitmap.width * scale, bitmap.height * scale)


def _whole(bitmap: Bitmap) -> Raster:
    content = bitmap.path.read_bytes()
    try:
        decoded = decode_in_browser(content)
    except ImportError:  # then the loader has let nothing through but a JPEG that a PDF can hold
        return Raster(bitmap.width, bitmap.height, content, "DCTDecode")
    except ValueError:
        raise failure("A picture is damaged.", "Save it again.") from None
    return Raster(*decoded.size, decoded.samples, decoded.filter, alpha=decoded.alpha)


def _prepare(bitmap: Bitmap, cuts: Iterable[Cut]) -> None:
    from generator.render.decoding import cut_rasters

    bitmap.rasters.update(cut_rasters(bitmap, list(cuts)))
