"""A document of one page, whose content is zoomed to fill it."""

from collections.abc import Sequence

from generator.diagnostics import NOWHERE, Place
from generator.frame import Frame, Placed, Rect
from generator.layout.boxes import Box
from generator.looks.style import Style, zoom_to_fit
from generator.units import Size

DESIGN = Size(557, 754)  # what a printer reaches on both A4 and Letter


def printable_area(paper: Size, margin: float) -> Rect:
    """Gives what a printer reaches of the upright paper, whichever way it was given."""
    return Rect(0, 0, min(paper), max(paper)).inset(margin + 1)


def single_page(
    box: Box,
    style: Style,
    paper: Size,
    margin: float,
    zooms: Sequence[float],
    place: Place = NOWHERE,
) -> Frame:
    """Lays the box out at the first zoom that leaves it room, or else at the last.

    That is done on a page of about A4, which is then scaled to the paper.
    """
    area = printable_area(paper, margin)
    scale = zoom_to_fit(DESIGN, area)
    size = Size(area.width / scale, area.height / scale)
    roomy = (zoom for zoom in zooms if style.layout(zoom).height(box, size.width) <= size.height)
    content = style.layout(next(roomy, zooms[-1])).lay_out(box, size, place)
    return Frame(min(paper), max(paper), [Placed(content, area.x, area.y, scale)])
