"""Takes a flow apart into the blocks that pages are filled with."""

from collections.abc import Callable
from dataclasses import replace
from textwrap import wrap
from typing import NamedTuple

from generator.diagnostics import located, place_of
from generator.layout.boxes import Box, Flow, Row, Text

_GAP, _ABOVE_A_SECTION = 5.0, 15.0
_LONGEST_PARAGRAPH = 700  # characters; a longer one is parted, so that it can pass to a new page


class Block(NamedTuple):
    """A box that no page break parts. Its `grow` is the extra height that it can put to use."""

    box: Box
    space: float = _GAP  # above it, except at the top of a page; it may stretch by as much again
    keep: bool = False  # on the same page as the next block
    bookmark: str = ""  # given to the block that opens a section
    optional: bool = False


def blocks_of(box: Box, heading: Callable[[str], Box], gap: float = _GAP) -> list[Block]:
    """`heading` makes the box that opens a section. A section with nothing in it is left out."""
    if not isinstance(box, Flow):
        return [Block(piece, gap) for piece in _parted(box)]
    blocks = [own for child in box.children for own in blocks_of(child, heading, box.gap or gap)]
    last = len(blocks) - 1
    for index, (own, space, keep, bookmark, optional) in enumerate(blocks):
        keep |= box.keep or (box.together and index < last)
        # No page break leaves one short block of a section on its own.
        if box.section and index < last:
            keep |= (index == 0 and not own.grow) or (index == last - 1 and not blocks[-1].box.grow)
        space = space if index or box.space is None else box.space
        blocks[index] = Block(own, space, keep, bookmark, optional or box.optional)
    if box.section and blocks:
        return [Block(heading(box.section), _ABOVE_A_SECTION, True, box.section), *blocks]
    return blocks


def _parted(box: Box) -> list[Box]:
    """Parts a long paragraph. Any mark in its margin stays with the first piece."""
    if isinstance(box, Row) and box.children:
        *marks, text = box.children
        first, *rest = _parted(text)
        margin = [Box(width=mark.width) for mark in marks]
        rows = [(*marks, first), *((*margin, piece) for piece in rest)]
        return [replace(box, children=row) for row in rows] if rest else [box]
    if not isinstance(box, Text) or len(box.spans[-1].text) <= _LONGEST_PARAGRAPH:
        return [box]
    *lead, span = box.spans
    pieces = (located(own, place_of(span.text)) for own in wrap(span.text, _LONGEST_PARAGRAPH))
    start, *others = (span._replace(text=piece) for piece in pieces)
    return [replace(box, spans=spans) for spans in ((*lead, start), *((own,) for own in others))]
