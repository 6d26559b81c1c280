"""Keeps text away from a cut that may drift."""

from generator.export.measures import Gauge
from generator.frame import EvenOdd, Frame, GlyphRun, Item, Placed, Rect
from generator.render.placements import Transform, extent
from generator.units import MM, Size

SAFE_MARGIN = 4 * MM
_TOLERANCE = 0.01
_OVERLAP = 0.5  # of two grounds that meet, or a pale seam would show


def with_safe_text(frame: Frame, gauge: Gauge, size: Size | None = None) -> Frame:
    """Shrinks a piece about its middle, if that is needed to keep its text safe.

    With `size`, the piece is also made that small.
    """
    width, height = size or (frame.width, frame.height)
    scale = min(1, width / frame.width, height / frame.height)
    x, y = frame.box.center
    if text := gauge.of(frame).text:
        across, down = max(x - text.x, text.right - x), max(y - text.y, text.bottom - y)
        room = Rect(0, 0, width, height).inset(SAFE_MARGIN - _TOLERANCE)
        scale = min(scale, room.width / 2 / across, room.height / 2 / down)
    if scale == 1:
        return frame
    shrunk = Placed(frame, x * (1 - scale), y * (1 - scale), scale)
    # Its bleed has shrunk too, so its grounds are drawn once more, at full size, round the outside.
    ring = EvenOdd(extent(Placed(frame)).outline() + extent(shrunk).inset(_OVERLAP).outline())
    surround = Placed(_bleeding(frame, frame.box.inset(-1), Transform()), clip=ring)
    whole = Frame(frame.width, frame.height, [surround, shrunk])
    return Frame(width, height, [whole.at(width / 2 - x, height / 2 - y)])


def _bleeding(frame: Frame, trim: Rect, transform: Transform) -> Frame:
    """Keeps only the shapes and pictures that run past the trim."""
    items: list[Item] = []
    for item in frame.items:
        if isinstance(item, GlyphRun) or _is_inside(transform.bounds(extent(item)), trim):
            continue
        if isinstance(item, Placed):
            item = item._replace(frame=_bleeding(item.frame, trim, transform.inside(item)))
        items.append(item)
    return Frame(frame.width, frame.height, items)


def _is_inside(area: Rect, trim: Rect) -> bool:
    corners = (area.x - trim.x, area.y - trim.y, trim.right - area.right, trim.bottom - area.bottom)
    return min(corners) >= 0
