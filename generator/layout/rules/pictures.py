"""The kit's own cards and tiles as illustrations."""

from collections.abc import Iterator, Sequence
from math import ceil, cos, radians, sin
from typing import NamedTuple

from generator.frame import Frame, GlyphRun, Item, Placed, Rect, Shape, polyline
from generator.layout.overview import cut_out
from generator.layout.rules.column import Column, wrapped
from generator.layout.rules.flow import Block, stacked
from generator.layout.shapes import circle, turned
from generator.layout.style import Style

_CARD_SHARE = 0.46  # of the column, for a card with notes beside it
_TALLEST_CARD = 225.0
_LEADER = 20.0  # the room for the lines from a card to its notes


class Exhibit(NamedTuple):
    picture: Frame
    name: str
    note: str = ""


class Note(NamedTuple):
    y: float  # on the card
    lead: str
    text: str


def piece(frame: Frame, style: Style) -> Frame:
    """A card or tile as it looks once cut. A PDF stores it once, however often it is shown."""
    cut = cut_out(frame, style.color("muted"))
    return Frame(cut.width, cut.height, cut.items, shared=True)


def fitted(frame: Frame, box: Rect, largest: float = 1.0) -> Placed:
    """As large as the box holds, in its centre."""
    scale = min(box.width / frame.width, box.height / frame.height, largest)
    return turned(frame, *box.center, scale)


def fan(frames: Sequence[Frame], spread: float = 0.55, angle: float = 11.0) -> Frame:
    """Pieces of one size, overlapping. The outermost lie lowest."""
    width, height, middle = frames[0].width, frames[0].height, (len(frames) - 1) / 2
    lean, drop = radians(angle * middle), width * spread * sin(radians(angle)) / 2
    reach = width * spread * middle + (width * cos(lean) + height * sin(lean)) / 2
    top = height / 2 if len(frames) % 2 else (height + width * sin(radians(angle / 2))) / 2
    foot = top + drop * middle**2 + (height * cos(lean) + width * sin(lean)) / 2
    places = sorted(enumerate(frames), key=lambda place: -abs(place[0] - middle))
    items = [
        turned(frame, reach + width * spread * step, top + drop * step**2, 1, angle * step)
        for step, frame in ((index - middle, frame) for index, frame in places)
    ]
    return Frame(2 * reach, foot, items)


def pile(frame: Frame, depth: int = 3) -> Frame:
    step = frame.width * 0.045
    items = [Placed(frame, step * level, step * level) for level in reversed(range(depth))]
    return Frame(frame.width + step * (depth - 1), frame.height + step * (depth - 1), items)


def exhibits(column: Column, shown: Sequence[Exhibit], height: float = 66.0) -> list[Block]:
    """Rows of pictures, each over its name and a note."""
    across = ceil(len(shown) / ceil(len(shown) / 4))
    rows = (shown[first : first + across] for first in range(0, len(shown), across))
    return [_exhibit_row(column, row, column.width / across, height) for row in rows]


def _exhibit_row(column: Column, row: Sequence[Exhibit], pitch: float, height: float) -> Block:
    bold, small = column.type("title", size=11), column.style.type("label", 10, "muted", 10, 1.15)
    names = [wrapped(bold, exhibit.name, pitch - 6, even=True) for exhibit in row]
    notes = [wrapped(small, exhibit.note, pitch - 6, even=True) for exhibit in row]
    captions = max(
        name.height + (note.height + 2 if exhibit.note else 0)
        for exhibit, name, note in zip(row, names, notes, strict=True)
    )

    def draw(box: Rect) -> list[Item]:
        items: list[Item] = []
        x, y = box.center[0] - pitch * len(row) / 2, box.bottom - captions
        for exhibit, name, note in zip(row, names, notes, strict=True):
            items.append(fitted(exhibit.picture, Rect(x + 4, box.y, pitch - 8, y - box.y - 5)))
            items += name.items(x + 3, y, "center")
            items += note.items(x + 3, y + name.height + 2, "center")
            x += pitch
        return items

    return Block(height + 5 + captions, draw, space=8, stretch=height * 0.3)


def beside(column: Column, card: Frame, width: float, blocks: Sequence[Block]) -> Block:
    """A card `width` wide, left of blocks that were made for the rest of the column less 12."""
    words = stacked(blocks)
    card_height = min(card.height / card.width, 1.4) * width

    def draw(box: Rect) -> list[Item]:
        height = min(box.height, words.height + words.stretch)
        right = Rect(box.x + width + 12, box.center[1] - height / 2, box.width - width - 12, height)
        return [fitted(card, box._replace(width=width), largest=2), *words.draw(right)]

    return Block(max(card_height, words.height), draw, space=8, stretch=18)


def annotated(column: Column, card: Frame, notes: Sequence[Note]) -> Block:
    """A card, with a line from each note to the part that it explains."""
    scale = min(column.width * _CARD_SHARE / card.width, _TALLEST_CARD / card.height)
    width, height = card.width * scale, card.height * scale
    margin = column.narrowed(width + _LEADER)
    blocks = [stacked(margin.paragraph(note.text, note.lead)) for note in notes]
    words = sum(block.height for block in blocks)
    ink, accent = column.style.color("ink"), column.style.color("accent")

    def draw(box: Rect) -> list[Item]:
        top, edge, y = box.center[1] - height / 2, box.x + width, box.y
        items: list[Item] = [Placed(card, box.x, top, scale)]
        for note, block in zip(notes, blocks, strict=True):
            x, level = edge - 3, top + note.y * scale
            path = [(x, level), (edge + 4, level), (edge + 13, y + 6.5), (edge + 17, y + 6.5)]
            items.append(Shape(polyline(path), stroke=ink, line_width=0.7))
            items.append(Shape(circle(x, level, 3), accent, ink, 0.7))
            items += block.draw(Rect(edge + _LEADER, y, margin.width, block.height))
            y += block.height + (box.height - words) / max(1, len(notes) - 1)
        return items

    return Block(max(height, words + 5 * (len(notes) - 1)), draw, space=8, stretch=12)


def level_of(card: Frame, words: str) -> float:
    """How far down the card these words are printed: the middle of their longest line."""
    found = [(len(text), y) for text, y in _lines(card, 0, 1) if text in words]
    return max(found, default=(0, card.height / 2))[1]


def _lines(frame: Frame, top: float, scale: float) -> Iterator[tuple[str, float]]:
    for item in frame.items:
        if isinstance(item, GlyphRun):
            yield item.glyphs.text, top + (item.y - item.size * 0.35) * scale
        elif isinstance(item, Placed) and not item.rotation:
            yield from _lines(item.frame, top + item.y * scale, scale * item.scale)
