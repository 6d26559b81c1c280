"""Exports the cards alone, as pictures: plainly, or for a service that prints them."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from generator.building.job import Job
from generator.diagnostics import OptionError, counted, failure, option
from generator.export.contents import Contents, File
from generator.export.copies import copies
from generator.export.pictures import picture_files
from generator.export.pixels import pixel_size
from generator.export.preflight import NO_INK, UNTRIED, Preflight
from generator.frame import Card
from generator.options import Options
from generator.units import CARD_SIZES, MM, size_name

SERVICE_DPI = 300
_DPI_RANGE = range(30, 1201)
_MOST_MEGAPIXELS = 25


def check_pixels(options: Options) -> None:
    if options.dpi not in _DPI_RANGE:
        raise OptionError("dpi", f"Choose a number from {_DPI_RANGE[0]} to {_DPI_RANGE[-1]}.")
    width, height = pixel_size(options.card_size, options.bleed, options.dpi)
    if width * height > _MOST_MEGAPIXELS * 10**6:
        raise failure(
            f"Each card would be {width} × {height} pixels, over {_MOST_MEGAPIXELS} megapixels.",
            f"Use a lower {option('dpi')} or a smaller {option('card_size')}.",
        )


def plain_pictures(job: Job, _: Path) -> Contents:
    options, preflight = job.options, Preflight()
    groups = [[card] for card in job.selected_cards]
    for card in job.selected_cards:
        preflight.seen(card.front)
        preflight.seen(card.back)
    return Contents(
        picture_files(job, groups, options.dpi, options.corners or 0),
        [*_notes(job, groups, options.dpi), *without_tiles(job)],
        [
            f"Checked: all text fits. At {options.dpi} dpi a card is {options.card_size}, "
            f"with {options.bleed / MM:.3g} mm of bleed.",
            NO_INK,
            preflight.on_pictures(),
            "To order cards, export for the print service: that leaves room for its cut to drift.",
        ],
    )


def make_playing_cards(job: Job, _: Path) -> Contents:
    preflight = Preflight()
    files, notes = service_pictures(job, preflight)
    order = f"To order: {deck_to_order(job)}, with different images on the fronts and on the backs."
    findings = [preflight.on_text(), NO_INK, preflight.on_pictures(), order, UNTRIED]
    return Contents(files, [*notes, *without_tiles(job)], findings)


def service_pictures(job: Job, preflight: Preflight) -> tuple[Iterator[File], list[str]]:
    """Draws one of each different card, safe for a drifting cut. Gives the files, and notes."""
    groups = [
        [preflight.safe_card(first), *others] for first, *others in copies(job.selected_cards)
    ]
    return picture_files(job, groups, SERVICE_DPI), _notes(job, groups, SERVICE_DPI)


def deck_to_order(job: Job) -> str:
    size = job.options.card_size
    name = size_name(size, CARD_SIZES)
    described = name if name == str(size) else f"{name.lower()} size ({size})"
    return f"{counted(len(job.selected_cards), 'card')} of {described}"


def _notes(job: Job, groups: Sequence[Sequence[Card]], dpi: int) -> list[str]:
    width, height = pixel_size(job.options.card_size, job.setup.bleed, dpi)
    return [
        f"{counted(len(job.selected_cards), 'card')}, as {counted(len(groups), 'front')} and "
        f"{'its back' if len(groups) == 1 else 'their backs'}, each {width} × {height} pixels.",
        "quantities.csv says which back each front takes, and how many to print.",
    ]


def without_tiles(job: Job) -> list[str]:
    note = "The point tiles are not included: print them with build --only tiles."
    return [note] if "tiles" in job.game_type.parts else []
