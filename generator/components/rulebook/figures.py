"""A rulebook's illustrations, made from the kit's own cards and tiles."""

from collections.abc import Iterator, Sequence
from math import ceil, cos, radians, sin
from typing import NamedTuple

from generator.components.pieces import cut_out, fan
from generator.components.rulebook.writer import Writer
from generator.frame import Card, Frame, Item, Placed, Rect, Shape, polyline
from generator.layout.boxes import Drawing
from generator.layout.paginator import Block
from generator.layout.shapes import circle, icon, turned
from generator.looks.style import Style

_MOST_EXHIBITS_ACROSS = 4
_SQUAREST_TABLE = 0.5  # its height over the column's width
_SEAT = 27.0  # the room at either end of the table for whoever sits there
_SEAT_ANGLES = {1: 0, 2: 62, 3: 47, 4: 36}  # between neighbours, by how many share an end


class Exhibit(NamedTuple):
    picture: Frame
    name: str
    note: str = ""


class Note(NamedTuple):
    part: str  # the name that a card's template gives it
    lead: str
    text: str


class Numbered(NamedTuple):
    picture: Frame
    step: int  # of setting up, that lays it out


def exhibits(writer: Writer, shown: Sequence[Exhibit], height: float = 66.0) -> list[Block]:
    """Makes rows of pictures, each over its name and a note."""
    across = ceil(len(shown) / ceil(len(shown) / _MOST_EXHIBITS_ACROSS))
    fields = [exhibit._asdict() for exhibit in shown]
    rows = (fields[first : first + across] for first in range(0, len(shown), across))
    width = f"{100 // across}%"
    return [writer.figure("exhibits", exhibits=row, width=width, height=height) for row in rows]


def components(writer: Writer, shown: Sequence[Exhibit]) -> list[Block]:
    """Shows a game's own pieces, and after them each kind of extra card."""
    kinds: dict[str, list[Card]] = {}
    for card in writer.extras:
        kinds.setdefault(card.kind, []).append(card)
    extras = [
        Exhibit(
            fan([cut_out(side, writer.style) for side in (first.back, first.front)]),
            writer.say("box.extra", count=1 + len(others), kind=first.label),
        )
        for first, *others in kinds.values()
    ]
    lead, text = writer.passage("rules.extras")
    return [*exhibits(writer, [*shown, *extras]), *(writer.paragraph(text, lead) if extras else ())]


def annotated(writer: Writer, card: Frame, notes: Sequence[Note]) -> Block:
    """Shows a card with a line to each part from its note. A part that it lacks gets neither."""
    found = {note: rect for note in notes if (rect := card.find(note.part))}
    notes = sorted(found, key=lambda note: found[note].center[1])
    block = writer.figure("annotated-card", card=card, notes=[note._asdict() for note in notes])
    ink, accent = writer.style.colors["ink"], writer.style.colors["accent"]

    def pointers(frame: Frame) -> Iterator[Item]:
        for note in notes:
            part, words = frame.find(note.part), frame.find(f"note-{note.part}")
            if part and words:
                x, y, left, level = part.right + 4, part.center[1], words.x, words.y + 6.5
                path = polyline([(x, y), (left - 16, y), (left - 7, level), (left - 3, level)])
                yield Shape(path, stroke=writer.style.colors["paper"], line_width=1.9)
                yield Shape(path, stroke=ink, line_width=0.7)
                yield Shape(circle(x, y, 2.5), accent, ink, 0.7)

    return block._replace(box=Drawing((block.box,), draw=pointers, grow=block.box.grow))


def tabletop(writer: Writer, seats: int, hand: Numbered, middle: Sequence[Numbered]) -> Block:
    """Draws the table from above, with a hand at each seat and other pieces in the middle."""
    style = writer.style

    def draw(frame: Frame) -> list[Item]:
        table = frame.box.inset(_SEAT, max(3, (frame.height - frame.width * _SQUAREST_TABLE) / 2))
        pieces = [picture._asdict() | {"weight": round(picture[0].width)} for picture in middle]
        area = table.inset(table.height * 0.2 + 38, table.height * 0.2)
        return [
            style.placed(style.box("tabletop"), table),
            *_players(style, table, seats, hand),
            style.placed(style.box("tabletop-pieces", pieces=pieces), area),
        ]

    return Block(Drawing((), draw=draw, height=138, grow=40), space=8)


def _players(style: Style, table: Rect, seats: int, hand: Numbered) -> Iterator[Placed]:
    """Half sit round each end of the table, with their cards in front of them."""
    (x, y), radius, cards = table.center, table.height / 2, hand.picture
    scale = min(table.height * 0.2 / cards.height, 38 / cards.width)
    outside, inside = radius + 16, radius - cards.height * scale / 2 - 7
    for side, count in ((-1, (seats + 1) // 2), (1, seats // 2)):
        pivot = x + side * (table.width / 2 - radius)
        for place in range(count):
            angle = (place - (count - 1) / 2) * _SEAT_ANGLES[count]
            across, down = side * cos(radians(angle)), sin(radians(angle))
            head = pivot + across * outside, y + down * outside
            yield icon("user", *head, 17, style.colors["muted"])
            at = pivot + across * inside, y + down * inside
            yield turned(cards, *at, scale, side * (angle - 90))
    number = style.frame(style.box("step-number", number=hand.step))
    yield turned(number, table.x + cards.height * scale + 18, y, 1)
