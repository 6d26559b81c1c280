"""table.pdf."""

from generator.building.job import Document, Job
from generator.frame import Page
from generator.games.drinking.game import DrinkingGame
from generator.layout.drinking.table import table_page


def table(job: Job) -> Document | None:
    if not isinstance(job.game, DrinkingGame):
        return None
    setup, blank = job.setup, job.options.blanks > 0
    page = Page(table_page(job.game, job.style, setup.paper, setup.margin, blank))
    advice = "all you need, with an ordinary pack"
    return Document("table.pdf", job.title("table.name"), [page], "the whole game", 1, advice)
