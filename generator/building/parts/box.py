"""box.pdf: a tuck box for the cards, or several if they are too many for one."""

from math import ceil
from typing import NamedTuple

from generator.building.advice import changes_that_work
from generator.building.job import Job
from generator.building.parts.sheets import sheet_labeller
from generator.components.box.marks import NOTES_HEIGHT, notes, piece_frame
from generator.components.box.net import BoxSize, Piece, nets
from generator.components.box.panels import Panels
from generator.diagnostics import NOWHERE, counted
from generator.frame import Rect
from generator.games.protocol import Document
from generator.impose.alone import centered, free_area, labelled_page, turn_to_fit
from generator.impose.setup import Duplex, Layout
from generator.options import Options
from generator.units import MM, Size

MOST_BOXES = 8
_GAP = 2 * MM  # between the bleed and the notes


class _Plan(NamedTuple):
    boxes: int
    size: BoxSize
    pieces: list[tuple[Piece, int]]  # each with its turn on the page


def box(job: Job) -> Document | None:
    if not job.cards:
        return None
    setup, style = job.setup, job.style
    paper = Size(*sorted(setup.paper))
    free, area = free_area(paper, setup.margin), _net_area(job.options)
    if not (plan := _plan(len(job.cards), job.options)):
        _report_no_box(job)
        return None
    share = ceil(len(job.cards) / plan.boxes)
    panels = Panels(
        job.printables.box_text(job.game_cards), job.cards, style, plan.size, plan.boxes
    )
    below = notes(
        style, free.width, plan.size, share, _card_thickness(job.options), len(plan.pieces)
    )
    sheets = [
        [
            centered(piece_frame(piece, panels.of_box(number), style), area, turn),
            below.at(free.x, free.bottom - below.height),
        ]
        for number in range(1, plan.boxes + 1)
        for piece, turn in plan.pieces
    ]
    labels = sheet_labeller(job, "box.name")
    pages = [
        labelled_page(paper, setup.margin, items, labels(number, len(sheets), False))
        for number, items in enumerate(sheets, start=1)
    ]
    boxes = "a box" if plan.boxes == 1 else f"{plan.boxes} boxes"
    contents = f"{boxes} for {counted(len(job.cards), 'card')}"
    advice = "one-sided, on card"
    return Document(
        "box.pdf", job.title("box.name"), pages, contents, len(pages), advice, Duplex.NONE
    )


def _net_area(options: Options) -> Rect:
    free = free_area(Size(*sorted(options.paper)), options.margin)
    return free._replace(height=free.height - NOTES_HEIGHT - _GAP).inset(options.bleed + 1)


def _card_thickness(options: Options) -> float:
    return options.stock * (2 if options.layout is Layout.FOLD else 1)


def _plan(cards: int, options: Options) -> _Plan | None:
    """Finds the fewest boxes that fit the paper. A box deeper than it is wide would not shut."""
    area = _net_area(options)
    for boxes in range(1, MOST_BOXES + 1):
        stack = ceil(cards / boxes) * _card_thickness(options)
        size = BoxSize.holding(options.card_size, stack, options.stock)
        for pieces in nets(size) if size.depth <= size.width else []:
            fitting = [(p, turn) for p in pieces if (turn := turn_to_fit(p.size, area)) is not None]
            if len(fitting) == len(pieces):
                return _Plan(boxes, size, fitting)
    return None


def _report_no_box(job: Job) -> None:
    """Warns that there is no box. It is an error if the box was asked for by name."""
    report = job.problems.error if "box" in job.options.only else job.problems.warn
    fix = changes_that_work(job.options, lambda options: bool(_plan(len(job.cards), options)))
    report(
        NOWHERE,
        f"There is no box.pdf: {counted(len(job.cards), 'card')} will not go into "
        f"{MOST_BOXES} tuck boxes or fewer, cut from {job.setup.paper} paper.",
        fix or "Print fewer cards, or keep them in a box of your own.",
    )
