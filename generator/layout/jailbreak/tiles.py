"""Point tiles. Every tile has a white edge, so a shared cut can wander a little."""

from generator.color import WHITE
from generator.frame import Frame, Item, Rect, Shape
from generator.games.jailbreak.deck import Deck, Tile
from generator.layout.shapes import circle, clipped, icon, mix, rays, rounded
from generator.layout.style import SAFE_MARGIN, Style
from generator.units import MM, Size

TILE_SIZE = Size(25 * MM, 25 * MM)
VETO_ICON = "hand"
_TILE_COLORS = ("tile-1", "tile-2", "tile-3")


def tile_frame(tile: Tile, deck: Deck, style: Style) -> Frame:
    box = Rect(0, 0, *TILE_SIZE)
    (x, y), safe = box.center, box.inset(SAFE_MARGIN + 0.5)
    face = rounded(box.inset(1.3 * MM), 6)
    color, ink = style.color(_TILE_COLORS[(tile.value - 1) % len(_TILE_COLORS)]), style.color("ink")
    # A tile that does something is dark, so that it stands out on top of a pile.
    marks = [(deck.job_icon(tile.job), tile.job)] if tile.job else []
    marks += [(VETO_ICON, style.phrases("jailbreak.veto"))] if tile.veto else []
    items: list[Item]
    if style.low_ink:
        items = [Shape(face, stroke=mix(color, ink, 0.25), line_width=0.6)]
    elif marks:
        items = [Shape(face, ink), Shape(rounded(box.inset(2.1 * MM), 4), stroke=color)]
    else:
        burst = Shape(rays(x, y, box.width, 12), mix(color, WHITE, 0.35))
        disc = Shape(circle(x, y, 21), style.color("paper"), ink, 1.2)
        items = [Shape(face, color), clipped(burst, face), disc]
    value = str(tile.value)
    if not marks:
        digits = style.type("display", 26 if style.low_ink else 33)
        return Frame(*TILE_SIZE, items + digits.line(value, x, y, 34, "center"), shared=True)
    bright = ink if style.low_ink else color
    items += style.type("display", 27, bright).line(value, x - 13, y - 9, 25, "center")
    for index, (name, _) in enumerate(marks):
        size = 22 / len(marks)
        items.append(icon(name, x + 13, y - 20 + size * (index + 0.5), size, bright))
    names = style.type("title", 11, ink if style.low_ink else WHITE, leading=1)
    height = (safe.bottom - y - 6) / len(marks)
    for index, (_, label) in enumerate(marks):
        items += names.within(
            label, Rect(safe.x, y + 6 + index * height, safe.width, height), "center"
        )
    return Frame(*TILE_SIZE, items, shared=True)
