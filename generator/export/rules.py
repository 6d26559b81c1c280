"""The rulebook of a game that comes ready made, and so needs no advice on printing it."""

from generator.building.job import Job
from generator.building.parts.rules import rulebook
from generator.components.rulebook.book import USUAL_PAGE, holds_rules
from generator.frame import Page
from generator.impose.booklet import half_sheet
from generator.impose.setup import PrintSetup
from generator.units import Size

_MARGIN = PrintSetup().margin


def rule_pages(job: Job, page: Size | None = None, margin: float = _MARGIN) -> list[Page]:
    """A page is half a sheet of the job's paper, unless its size is given."""
    if page is None:
        half = half_sheet(job.setup.paper)
        page = half if holds_rules(half, margin) else USUAL_PAGE
    return rulebook(job, page, margin)


def binding(job: Job) -> str:
    """Gives the words to add to an order, if the book is not bound as a shop would expect."""
    return ", bound on the right" if job.game.phrases.right_to_left else ""
