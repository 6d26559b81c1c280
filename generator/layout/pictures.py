"""Fits a user's picture into a box: whole, or filling it and cropped round its focus."""

from math import ceil

from generator import frame as display
from generator.diagnostics import Problems, place_of
from generator.frame import Frame, Item, Placed, Rect
from generator.layout.boxes import Picture
from generator.layout.grounds import with_bleed
from generator.units import INCH
from generator.user_files import WHOLE

_SHARP_DPI = 200
_FINEST_DPI = 450  # more pixels would only make the file larger
_LEAST_SHOWN = 0.6  # a crop that keeps less gets a warning, unless the deck asks for it


def fit_picture(box: Picture, inner: Rect, zoom: float, problems: Problems) -> Item:
    photo, content = box.photo, box.photo.content
    is_whole = (photo.fit or box.fit) == WHOLE
    room = inner if is_whole else with_bleed(inner, box.bleed)
    scale = (min if is_whole else max)(room.width / content.width, room.height / content.height)
    width, height = content.width * scale, content.height * scale
    room = box.aligned(room, width, height) if is_whole else room
    across, down = photo.focus or (0.5, 0.5)
    left, top = _offset(across, width, room.width), _offset(down, height, room.height)
    crop = Rect(left / scale, top / scale, room.width / scale, room.height / scale)
    shown = room.width * room.height / (width * height)
    if shown < _LEAST_SHOWN and not (photo.fit or photo.focus):
        problems.warn(
            place_of(photo.name),
            f"About {1 - round(shown, 1):.0%} of {photo.name} is cut off, to fill its place.",
            f"To show all of it, write {{file: {photo.name}, fit: whole}}. "
            "To keep the crop, write “fit: fill”, or choose what stays with “focus: left”.",
        )
    if isinstance(content, Frame):
        return Placed(content, room.x - left, room.y - top, scale, clip=crop.outline())
    dpi = INCH / (scale * zoom)
    if dpi < _SHARP_DPI:
        least = (ceil(side * _SHARP_DPI / dpi) for side in (content.width, content.height))
        problems.warn(
            place_of(photo.name),
            f"{photo.name} will print at {dpi:.0f} dpi, and may look blurred.",
            "Use a copy of at least {} × {} pixels.".format(*least),
        )
    kept = min(1, _FINEST_DPI / dpi)
    pixels = max(1, round(crop.width * kept)), max(1, round(crop.height * kept))
    return display.Picture(room, content, display.Cut(crop, pixels))


def _offset(focus: float, length: float, room: float) -> float:
    """Brings the focus as near the middle of the room as the picture's edges allow."""
    return max(0, min(focus * length - room / 2, length - room))
