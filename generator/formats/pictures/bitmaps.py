"""Measures and checks a PNG, JPEG or WebP file. Its pixels are decoded later, and only once."""

import io
import re
import struct
import zlib
from collections.abc import Iterator
from pathlib import Path

from generator.browser import decode_in_browser, has_pillow
from generator.formats.limits import MOST_MEGAPIXELS
from generator.formats.pictures.unusable import UnusablePictureError
from generator.frame import Bitmap

_PNG, _JPEG = b"\x89PNG\r\n\x1a\n", b"\xff\xd8"
_EXIF_ORIENTATION = 0x0112
_QUARTER_TURNS = (5, 6, 7, 8)
_DAMAGED = ("is not a whole PNG, JPEG, WebP or SVG file", "Save it again as one.")

# JPEG's markers, and the EXIF entry of a picture that is not stored upright, in either byte order
_FRAME_HEADERS, _EXIF, _PROFILE, _SCAN, _END = (0xC0, 0xC1, 0xC2), 0xE1, 0xE2, 0xDA, b"\xff\xd9"
_TURNED = re.compile(b"\x01\x12\0\x03\0\0\0\x01\0[\x02-\x08]|\x12\x01\x03\0\x01\0\0\0[\x02-\x08]")


def is_bitmap(data: bytes) -> bool:
    return data.startswith((_PNG, _JPEG)) or (data[:4], data[8:12]) == (b"RIFF", b"WEBP")


def read_bitmap(data: bytes, path: Path) -> Bitmap:
    """Raises UnusablePictureError if the file is cut short, damaged or too large."""
    if not is_bitmap(data):
        raise UnusablePictureError(*_DAMAGED)
    try:
        width, height = _plain_jpeg_size(data) or (_size if has_pillow() else _size_in_browser)(
            data
        )
    except ImportError:
        fix = "Install Pillow, or save the picture as an upright JPEG in sRGB."
        raise UnusablePictureError("needs the library Pillow", fix) from None
    except Exception:  # Pillow's decoders have no common error
        raise UnusablePictureError(*_DAMAGED) from None
    if width * height > MOST_MEGAPIXELS * 1_000_000:
        raise UnusablePictureError(f"is over {MOST_MEGAPIXELS} megapixels", "Scale it down.")
    if not width * height:
        raise UnusablePictureError(*_DAMAGED)
    return Bitmap(path, width, height)


def _plain_jpeg_size(data: bytes) -> tuple[int, int] | None:
    """Measures a JPEG that a PDF can hold as it is: upright, in sRGB, and in three channels."""
    size = None
    for marker, segment in _jpeg_segments(data) if data.startswith(_JPEG) else ():
        if marker == _EXIF and _TURNED.search(segment):
            return None
        if marker == _PROFILE and segment.startswith(b"ICC") and not _names_srgb(segment):
            return None
        if marker in _FRAME_HEADERS:
            depth, height, width, channels = struct.unpack_from(">BHHB", segment)
            size = (width, height) if (depth, channels) == (8, 3) else None
    return size


def _names_srgb(profile: bytes) -> bool:
    return b"sRGB" in profile or "sRGB".encode("utf-16-be") in profile


def _jpeg_segments(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Yields the segments before the pixels, and raises ValueError if those have no end."""
    start = len(_JPEG)
    while data[start := data.index(b"\xff", start) + 1] != _SCAN:
        if data[start] != 0xFF:  # which is padding
            end = start + 1 + int.from_bytes(data[start + 1 : start + 3])
            yield data[start], data[start + 3 : end]
            start = end
    data.index(_END, start)


def _size(data: bytes) -> tuple[int, int]:
    # Image.open would warn of a huge picture before its size could be checked here.
    from PIL import Image, JpegImagePlugin, PngImagePlugin, WebPImagePlugin

    image: Image.Image
    if data.startswith(_PNG):
        image = PngImagePlugin.PngImageFile(io.BytesIO(data))
        exif = Image.Exif()  # a PNG's own getexif() would decode every pixel
        exif.load(_checked_png_chunks(data).get(b"eXIf", b""))
    else:
        is_jpeg = data.startswith(_JPEG)
        opener = JpegImagePlugin.JpegImageFile if is_jpeg else WebPImagePlugin.WebPImageFile
        image = opener(io.BytesIO(data))
        exif = image.getexif()
    width, height = image.size
    return (height, width) if exif.get(_EXIF_ORIENTATION) in _QUARTER_TURNS else (width, height)


def _size_in_browser(data: bytes) -> tuple[int, int]:
    if data.startswith(_PNG):  # a small file may be a huge picture, which must not be decoded
        width, height = struct.unpack_from(">II", _checked_png_chunks(data)[b"IHDR"])
        if width * height > MOST_MEGAPIXELS * 1_000_000:
            return width, height
    return decode_in_browser(data).full_size


def _checked_png_chunks(data: bytes) -> dict[bytes, bytes]:
    """Gives the chunks other than the pixels, and raises an error if a checksum is wrong."""
    chunks: dict[bytes, bytes] = {}
    view, start = memoryview(data), len(_PNG)
    while b"IEND" not in chunks:
        length, name = struct.unpack_from(">I4s", data, start)
        end = start + 8 + length
        if (zlib.crc32(view[start + 4 : end]),) != struct.unpack_from(">I", data, end):
            raise ValueError(name)
        if name != b"IDAT":
            chunks[name] = data[start + 8 : end]
        start = end + 4
    return chunks
