"""The parts of a kit. Each is a function from a job to a document, or to None if it has none."""

from collections.abc import Callable

from generator.kit.job import Document, Job
from generator.kit.parts.box import box
from generator.kit.parts.preview import preview
from generator.kit.parts.rules import booklet, rules
from generator.kit.parts.sheets import back_sheets, card_sheets, tile_sheets
from generator.kit.parts.table import table

PARTS: dict[str, Callable[[Job], Document | None]] = {
    "table": table,
    "cards": card_sheets,
    "backs": back_sheets,
    "tiles": tile_sheets,
    "rules": rules,
    "booklet": booklet,
    "box": box,
    "preview": preview,
}
