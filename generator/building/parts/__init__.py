"""The parts of a kit. Each is a function from a job to a document, or to None if it has none."""

from pkgutil import resolve_name

from generator.building.job import Document, Job

# By name, so that a build imports only the layouts that it uses.
_MAKERS = {
    "table": "table:table",
    "cards": "sheets:card_sheets",
    "backs": "sheets:back_sheets",
    "tiles": "sheets:tile_sheets",
    "rules": "rules:rules",
    "booklet": "rules:booklet",
    "box": "box:box",
    "preview": "preview:preview",
}
PART_NAMES = tuple(_MAKERS)


def make_part(name: str, job: Job) -> Document | None:
    document: Document | None = resolve_name(f"{__name__}.{_MAKERS[name]}")(job)
    return document
