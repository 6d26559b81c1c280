"""preview.png: the cards at a glance."""

from generator.building.job import Job
from generator.components.pieces import overview
from generator.frame import Page
from generator.games.protocol import Document


def preview(job: Job) -> Document | None:
    if not job.cards:
        return None
    page = Page(overview(job.cards, job.style))
    return Document("preview.png", job.game.title, [page], "the cards at a glance")
