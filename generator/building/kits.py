"""Building and checking, from sources to folders."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from generator.building.assemble import Kit, KitFile, assemble, lay_out
from generator.building.built_ins import default_sources
from generator.building.folder import fill_folder
from generator.building.job import Job
from generator.building.sources import is_random, kit_name, open_source, without_draw
from generator.diagnostics import NOWHERE, DeckError, Diagnostic, OptionError, Problems, failure
from generator.games.files import write_game
from generator.games.game import Game
from generator.games.jailbreak.deck import Deck
from generator.options import Options
from generator.progress import Progress, quietly


def build_kits(
    sources: Sequence[str | Path], output: Path, options: Options, progress: Progress = quietly
) -> dict[Path, Kit]:
    """Each kit by its folder. Nothing is written unless every source is sound.

    No source means both games, or the one that can seat the players.
    """
    sources = sources or default_sources(options.players)
    kits: dict[Path, Kit] = {}
    errors = Problems()
    for folder, source in _folders(sources, output).items():
        try:
            beside_random = any(map(is_random, sources)) and not is_random(source)
            own = without_draw(options) if beside_random else options
            job = open_job(source, own, progress)
            if options.variant and isinstance(job.game, Deck) and len(sources) == 1:
                job.problems.warn(NOWHERE, "--variant is for the drinking game, and is not used.")
            kit = assemble(job)
        except OptionError:
            raise
        except DeckError as error:
            errors.extend(error.diagnostics)
        else:
            if kit.files:
                kits[folder] = _with_deck_file(kit, job.game) if is_random(source) else kit
    errors.raise_errors()
    if not kits:
        raise failure(
            f"--only {', '.join(options.only)}: this kit has no such part.",
            "Tiles are Jailbreak's and the table is the drinking game's. With --duplex or "
            "--layout fold, the backs are in the part “cards”.",
        )
    return {folder: _saved(kit, folder) for folder, kit in kits.items()}


def check_source(source: str | Path, options: Options) -> tuple[Diagnostic, ...]:
    """Every problem that a build would meet."""
    try:
        job = open_job(source, options)
        lay_out(job)
    except OptionError:
        raise
    except DeckError as error:
        return error.diagnostics
    return job.problems.diagnostics


def open_job(source: str | Path, options: Options, progress: Progress = quietly) -> Job:
    problems = Problems()
    return Job(open_source(source, problems, options), options, problems, progress)


def _folders(sources: Sequence[str | Path], output: Path) -> dict[Path, str | Path]:
    by_name: dict[str, str | Path] = {}
    for source in sources:
        # Some file systems take names that differ only in case for the same.
        if (other := by_name.setdefault(kit_name(source).lower(), source)) != source:
            raise failure(
                f"{other} and {source} would both be written to {output / kit_name(source)}.",
                "Rename one, or build them separately with different -o folders.",
            )
    return {output / kit_name(source): source for source in by_name.values()}


def _with_deck_file(kit: Kit, deck: Game) -> Kit:
    assert isinstance(deck, Deck)
    description = f"the deck that seed {deck.seed} drew, to keep or edit"
    file = KitFile("deck.yaml", write_game(deck, ".yaml"), description)
    return replace(kit, files=(*kit.files, file))


def _saved(kit: Kit, folder: Path) -> Kit:
    files = ((file.name, file.content) for file in kit.files)
    removed, warnings = fill_folder(folder, files, kit.edition)
    notes = [f"Removed, as out of date: {', '.join(removed)}."] if removed else []
    return replace(kit, notes=(*kit.notes, *notes), warnings=(*kit.warnings, *warnings))
