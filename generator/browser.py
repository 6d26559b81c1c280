"""Pillow does not run in a browser. There, the browser itself decodes pictures."""

from functools import cache
from hashlib import sha256
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple


class Decoded(NamedTuple):
    """A whole picture, upright and in sRGB, and compressed as PDF wants it."""

    full_size: tuple[int, int]
    size: tuple[int, int]  # of the samples, which may have been scaled down
    samples: bytes
    filter: str  # DCTDecode, or FlateDecode for a PNG and for anything transparent
    alpha: bytes | None


@cache
def has_pillow() -> bool:
    try:
        return bool(find_spec("PIL.ImageOps"))
    except (ImportError, ValueError):
        return False


def decode_in_browser(content: bytes) -> Decoded:
    """Raises ImportError outside the site, and ValueError for a picture that cannot be decoded.

    A browser cannot decode while Python waits. So a new picture fails too, and the site's worker
    then decodes it and runs the request again: see web/site/static/js/site/pictures.js.
    """
    found = import_module("browser_pictures").decoded(sha256(content).hexdigest(), content)
    if not found:
        raise ValueError("The browser has not decoded this picture.")
    full_size, size = (found.fullWidth, found.fullHeight), (found.width, found.height)
    alpha = found.alpha.to_bytes() if found.alpha else None
    return Decoded(full_size, size, found.samples.to_bytes(), found.filter, alpha)
