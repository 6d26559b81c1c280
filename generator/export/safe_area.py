"""Keeps text away from a cut that may drift."""

from generator.export.measures import Gauge
from generator.frame import Frame, Item, Placed, Rect
from generator.render.placements import extent
from generator.units import MM, Size

SAFE_MARGIN = 4 * MM
_TOLERANCE = 0.01


def with_safe_text(frame: Frame, gauge: Gauge, size: Size | None = None) -> Frame:
    """Shrinks a piece's design about its middle, if that is needed to keep its text safe.

    With `size`, the piece is also made that small. Its ground stays, so that it still bleeds.
    """
    width, height = size or (frame.width, frame.height)
    scale = min(1, width / frame.width, height / frame.height)
    if text := gauge.of(frame).text:
        x, y = frame.box.center
        across, down = max(x - text.x, text.right - x), max(y - text.y, text.bottom - y)
        room = Rect(0, 0, width, height).inset(SAFE_MARGIN - _TOLERANCE)
        scale = min(scale, room.width / 2 / across, room.height / 2 / down)
    if scale == 1:
        return frame
    shrunk = _shrunk(frame, frame.box, scale, gauge)
    return Frame(width, height, [shrunk.at((width - frame.width) / 2, (height - frame.height) / 2)])


def _shrunk(frame: Frame, trim: Rect, scale: float, gauge: Gauge) -> Frame:
    """`trim` is the piece's, in this frame's coordinates."""
    items: list[Item] = []
    for item in frame.items:
        covers = _covers(extent(item), trim)
        if covers and not gauge.of_item(item).text:
            items.append(item)
        elif covers and isinstance(item, Placed) and not item.rotation:
            moved = (trim.x - item.x, trim.y - item.y, trim.width, trim.height)
            inner = Rect(*(length / item.scale for length in moved))
            items.append(item._replace(frame=_shrunk(item.frame, inner, scale, gauge)))
        else:
            x, y = trim.center
            items.append(Placed(Frame(0, 0, [item]), x * (1 - scale), y * (1 - scale), scale))
    return Frame(frame.width, frame.height, items, frame.name)


def _covers(area: Rect, trim: Rect) -> bool:
    x, y, *_ = area = area.inset(-_TOLERANCE)
    return x <= trim.x and y <= trim.y and area.right >= trim.right and area.bottom >= trim.bottom
