"""table.pdf."""

from generator.frame import Page
from generator.games.drinking.game import DrinkingGame
from generator.kit.job import Document, Job
from generator.layout.drinking.table import table_page


def table(job: Job) -> Document | None:
    if not isinstance(job.game, DrinkingGame):
        return None
    press, blank = job.press, job.options.blanks > 0
    page = Page(table_page(job.game, job.style, press.paper, press.margin, blank))
    advice = "all you need, with an ordinary pack"
    return Document("table.pdf", job.title("table.name"), [page], "the whole game", 1, advice)
