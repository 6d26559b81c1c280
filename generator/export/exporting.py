"""Exports a source to a folder, in one of the formats."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import NamedTuple, cast

from generator.building.advice import advised
from generator.building.job import Job
from generator.building.kits import open_job
from generator.building.missing_words import missing_words
from generator.building.saving import DRAWN_DECK, save
from generator.building.sources import files_read, is_random, kit_name
from generator.diagnostics import NOWHERE, Diagnostic, OptionError, counted, failure, option
from generator.export.copies import copies
from generator.export.pictures import picture_files
from generator.export.pixels import pixel_size
from generator.export.tabletop import SAVED_OBJECT, tabletop_files
from generator.games.files import write_game
from generator.games.protocol import DrawnGame
from generator.options import Options
from generator.progress import Progress, quietly
from generator.units import CARD_SIZES, INCH, size_name

DPI = 300
_MANIFEST = ".dilemma-deck-export.json"  # not a kit's, so that the two can share a folder
_DPI_RANGE = range(30, 1201)
_MOST_MEGAPIXELS = 25


class Vendor(NamedTuple):
    name: str
    bleed: float


# Both sell each of CARD_SIZES. MakePlayingCards calls its bleed 1/8 in, but wants 36 pixels.
VENDORS = {
    "gamecrafter": Vendor("The Game Crafter", 37.5 / DPI * INCH),
    "mpc": Vendor("MakePlayingCards", 36 / DPI * INCH),
}
FORMATS = ("png", "tts", *VENDORS)


class Export(NamedTuple):
    title: str
    folder: Path
    notes: tuple[str, ...]  # what was written, and what to do with it
    warnings: tuple[Diagnostic, ...]


def export_source(
    format: str,
    source: str | Path,
    folder: Path | None,
    options: Options,
    progress: Progress = quietly,
) -> Export:
    """Writes all the files or none. The options `dpi` and `bleed` are for `png` alone."""
    dpi = options.dpi
    unused = format != "png" and (dpi != DPI or options.setup.bleed > 0)
    if format == "png":
        _check_dpi(options, dpi)
    elif format in VENDORS:
        options, dpi = _for_vendor(VENDORS[format], options), DPI
    job = open_job(source, options, progress)
    if unused:
        sizes = f"{option('dpi')} and {option('bleed')}"
        job.problems.warn(NOWHERE, f"{format} has its own sizes: {sizes} are not used.")
    if not advised(job, lambda job: job.selected_cards):
        raise failure(f"{source} has no cards to export.")
    folder = folder or Path("output", f"{kit_name(source)}-{format}")
    files, notes = _tabletop(job, folder) if format == "tts" else _pictures(job, format, dpi)
    job.problems.raise_errors()
    if is_random(source):
        files = chain(files, [(DRAWN_DECK, write_game(job.game, ".yaml"))])
        notes.append(f"{DRAWN_DECK} is the deck that seed {cast(DrawnGame, job.game).seed} drew.")
    inputs = files_read(options, {source: job.game})
    warnings = save(folder, files, inputs, manifest=_MANIFEST, deck=DRAWN_DECK).warnings
    job.problems.extend(missing_words(job.game.phrases))
    return Export(job.game.title, folder, tuple(notes), (*job.problems.diagnostics, *warnings))


_Contents = tuple[Iterable[tuple[str, bytes]], list[str]]


def _tabletop(job: Job, folder: Path) -> _Contents:
    return tabletop_files(job, folder), [
        f"{counted(len(job.selected_cards), 'card')}, on sheets.",
        f"Copy {SAVED_OBJECT} to Tabletop Simulator's folder Saves/Saved Objects.",
        "It names the pictures by their full paths, so leave them where they are.",
    ]


def _pictures(job: Job, format: str, dpi: int) -> _Contents:
    cards = job.selected_cards
    groups = copies(cards) if format in VENDORS else [[card] for card in cards]
    width, height = pixel_size(job.options.card_size, job.setup.bleed, dpi)
    notes = [
        f"{counted(len(cards), 'card')}, as {counted(len(groups), 'front')} and their backs, "
        f"each {width} × {height} pixels.",
        "quantities.csv says which back each front takes, and how many to print.",
    ]
    if "tiles" in job.game_type.parts:
        notes.append("The point tiles are not included: print them with build --only tiles.")
    return picture_files(job, groups, dpi), notes


def _check_dpi(options: Options, dpi: int) -> None:
    if dpi not in _DPI_RANGE:
        raise OptionError("dpi", f"Choose a number from {_DPI_RANGE[0]} to {_DPI_RANGE[-1]}.")
    width, height = pixel_size(options.card_size, options.setup.bleed, dpi)
    if width * height > _MOST_MEGAPIXELS * 10**6:
        raise failure(
            f"Each card would be {width} × {height} pixels, over {_MOST_MEGAPIXELS} megapixels.",
            f"Use a lower {option('dpi')} or a smaller {option('card_size')}.",
        )


def _for_vendor(vendor: Vendor, options: Options) -> Options:
    name = size_name(options.card_size, CARD_SIZES).lower()
    if name not in CARD_SIZES:
        raise failure(
            f"The export for {vendor.name} has no card of {options.card_size}.",
            f"Use a {option('card_size')} of {', '.join(CARD_SIZES)}; or export png, "
            "which takes any size.",
        )
    return replace(options, bleed=vendor.bleed, card_size=CARD_SIZES[name])
