"""The patterns that a ground can have: rays, rings, and the tiles of art/patterns.yaml.

Each is spaced by its box and drawn over a larger area, so that it runs on into the bleed and from
one card into the next.
"""

from math import ceil, cos, floor, hypot, pi, sin
from typing import Any

from generator.frame import Rect, Shape, polyline
from generator.layout.boxes import Pattern
from generator.layout.shapes import circle, together
from generator.resources import ART, read_data
from generator.text.outline import Outline, from_svg_path, transformed

_MOST_RINGS, _MOST_TILES = 200, 60_000  # any more is a mistake, and would take long to draw


def pattern_names() -> list[str]:
    return ["rays", "rings", *_tiles()]


def draw_pattern(pattern: Pattern, box: Rect, area: Rect) -> Shape:
    """Rays and rings are as wide as the gaps between them."""
    x, y = box.width * pattern.center[0], box.height * pattern.center[1]
    reach = hypot(max(x - area.x, area.right - x), max(y - area.y, area.bottom - y))
    if pattern.name == "rays":
        count, length = pattern.repeats or 18, 2 * reach
        sides = ([2 * pi * (ray + side) / count for side in (-0.25, 0.25)] for ray in range(count))
        tips = ([(x + length * sin(a), y - length * cos(a)) for a in angles] for angles in sides)
        return Shape(together(polyline([(x, y), *own], closed=True) for own in tips), pattern.color)
    if pattern.name == "rings":
        pitch = max(2 * pattern.width, reach / _MOST_RINGS)
        rings = (circle(x, y, (ring + 0.75) * pitch) for ring in range(int(reach / pitch) + 1))
        return Shape(together(rings), None, pattern.color, pattern.width)
    tile = _tiles()[pattern.name]
    outline = _tiled(tile, pattern.repeats, box, area)
    if "lines" in tile:
        return Shape(outline, None, pattern.color, pattern.width)
    if "dots" in tile:
        outline = together(circle(x, y, pattern.width / 2) for _, (x, y) in outline)
    return Shape(outline, pattern.color)


def _tiled(tile: dict[str, str], repeats: int | None, box: Rect, area: Rect) -> Outline:
    if "side" in tile:
        across = down = float(tile["side"])
    else:
        across = box.width / (repeats or int(tile["repeats"]))
        down = box.height / max(1, round(box.height / across / float(tile.get("tall", "inf"))))
    columns = range(floor(area.x / across), ceil(area.right / across) + 1)
    rows = range(floor(area.y / down), ceil(area.bottom / down) + 1)
    rows = rows if "tall" in tile or "side" in tile else range(1)
    path = from_svg_path(tile.get("lines") or tile.get("areas") or tile["dots"])
    corners = ((column * across, row * down) for row in rows for column in columns)
    if len(rows) * len(columns) > _MOST_TILES:
        return ()
    return together(transformed(path, (across, down), corner) for corner in corners)


def _tiles() -> Any:
    return read_data(ART / "patterns.yaml")
