"""Makes a PNG of each front and back, and a list of their pairings and quantities."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from generator.building.job import Job
from generator.export.contents import File
from generator.export.pixels import png_files
from generator.formats.spreadsheets.delimited import delimited_bytes
from generator.frame import Card, Frame

_COLUMNS = ("front", "back", "quantity", "kind", "number", "name")
_LONGEST_SLUG = 40
_SUIT_NAMES = str.maketrans({"♣": " clubs ", "♦": " diamonds ", "♥": " hearts ", "♠": " spades "})


def picture_files(
    job: Job, groups: Sequence[Sequence[Card]], dpi: int, corners: float = 0
) -> Iterator[File]:
    """Yields each file's name and content. Only the first card of each group is drawn."""
    cards = [group[0] for group in groups]
    digits = max(2, len(str(job.cards[-1].number)))
    fronts = [
        f"fronts/{card.number:0{digits}}-{slug(card.name) or card.kind}.png" for card in cards
    ]
    backs = _back_names(cards)
    frames = job.progress([*(card.front for card in cards), *backs], "Drawing cards")
    pictures = png_files(frames, job.options.card_size, job.setup.bleed, dpi, corners)
    yield from zip([*fronts, *backs.values()], pictures, strict=True)
    rows: list[Sequence[str | int]] = [
        (front, backs[card.back], len(group), card.kind, card.number, card.name)
        for front, card, group in zip(fronts, cards, groups, strict=True)
    ]
    yield "quantities.csv", delimited_bytes([_COLUMNS, *rows], ",")


def _back_names(cards: Sequence[Card]) -> dict[Frame, str]:
    """Names each back after the kind of card that has it, or `shared` if several do."""
    kinds: dict[Frame, set[str]] = {}
    for card in cards:
        kinds.setdefault(card.back, set()).add(card.kind)
    return {
        back: f"backs/{min(its) if len(its) == 1 else 'shared'}.png" for back, its in kinds.items()
    }


def slug(name: str) -> str:
    """Reduces a name to letters, digits and hyphens, which any upload form takes."""
    decomposed = unicodedata.normalize("NFKD", name.translate(_SUIT_NAMES)).lower()
    words = re.findall("[a-z0-9]+", re.sub("['’\u0300-\u036f]", "", decomposed))
    return "-".join(words)[:_LONGEST_SLUG].rstrip("-")
