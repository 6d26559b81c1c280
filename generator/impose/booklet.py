"""Saddle stitch: two pages on each side of a sheet, and the sheets nested round one fold.

Print two-sided. Stack the sheets in order with the cover's side down, and fold the stack in half
so that the cover is outside. Eight pages run 8,1 / 2,7 / 6,3 / 4,5. A book that is read from
the right is bound there, and runs 1,8 / 7,2 / 3,6 / 5,4.
"""

from collections.abc import Callable, Sequence

from generator.color import BLACK
from generator.frame import Frame, Item, Page, Shape, polyline
from generator.impose.setup import Duplex, PrintSetup
from generator.units import Size

_TICK = 14.0  # the length of the fold marks


def half_sheet(paper: Size) -> Size:
    """Returns the size of a booklet's page."""
    return Size(max(paper) / 2, min(paper))


def flip_edge(setup: PrintSetup) -> Duplex:
    return Duplex.SHORT_EDGE if setup.duplex is Duplex.NONE else setup.duplex


def saddle_stitch(
    pages: Sequence[Frame],
    setup: PrintSetup,
    spine: Callable[[int, int], Frame],
    right_to_left: bool,
) -> list[Page]:
    """Arranges a multiple of four pages as the front and back of each sheet in turn.

    `spine` gives the label along the fold of a sheet, from its number and the number of sheets.
    """
    half, count = half_sheet(setup.paper), len(pages) // 4
    turn = 180 if flip_edge(setup) is Duplex.LONG_EDGE else 0

    def side(left: Frame, right: Frame, marks: Sequence[Item] = ()) -> Frame:
        if right_to_left:
            left, right = right, left
        return Frame(2 * half.width, half.height, [left.at(0, 0), right.at(half.width, 0), *marks])

    sides = []
    for sheet in range(count):
        low, high = 2 * sheet, len(pages) - 1 - 2 * sheet
        marks = _fold_marks(spine(sheet + 1, count), half, setup.margin)
        back = side(pages[low + 1], pages[high - 1])
        sides.append(Page(side(pages[high], pages[low], marks)))
        sides.append(Page(Frame(back.width, back.height, [back.at(0, 0, turn)])))
    return sides


def _fold_marks(label: Frame, half: Size, margin: float) -> list[Item]:
    x, ends = half.width, (margin + 1, half.height - margin - 1 - _TICK)
    ticks = tuple(step for y in ends for step in polyline([(x, y), (x, y + _TICK)]))
    return [
        Shape(ticks, stroke=BLACK, line_width=0.3, dash=(2, 2)),
        label.at(x - label.height / 2, (half.height - label.width) / 2, turn=90),
    ]
