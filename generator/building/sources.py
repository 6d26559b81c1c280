"""A source, which is a built-in name or a file, to a game."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from generator.building.built_ins import RANDOM, built_in_files
from generator.diagnostics import (
    NOWHERE,
    OptionError,
    Place,
    Problems,
    Source,
    did_you_mean,
    failure,
)
from generator.games.drinking.checks import report_contradictions
from generator.games.drinking.game import Variant
from generator.games.files import read_game, read_game_bytes
from generator.games.game import Game
from generator.games.jailbreak.deck import PLAYER_COUNTS, Deck
from generator.options import Options, options_of
from generator.options.values import one_of

_DRAW_OPTIONS = [name for name in options_of("random") if name != "players"]


def open_source(source: str | Path, problems: Problems, options: Options | None = None) -> Game:
    """What could be read, with any errors left in `problems`. Raises if nothing could be."""
    options = options or Options()
    if is_random(source):
        return _drawn(options, problems)
    if options != without_draw(options):
        problems.warn(
            NOWHERE,
            f"Only the source “{RANDOM}” is drawn, so {source} is used as it is.",
            "It takes no --seed, --cards, --theme, --scenarios, --mix or --twists.",
        )
    path = source_file(source)
    if path in built_in_files().values():  # where it is installed means nothing to the user
        return open_bytes(path.read_bytes(), path.name, problems, folder=path.parent)
    return _found(read_game(path, problems), str(source), problems)


def open_bytes(
    data: bytes,
    name: str,
    problems: Problems,
    folder: Path | None = None,
    lent: Mapping[str, Path] | None = None,
) -> Game:
    """As `open_source`. With no folder, the deck may name no picture or font but those `lent`."""
    return _found(read_game_bytes(data, name, problems, folder, lent), name, problems)


def _found(game: Game | None, name: str, problems: Problems) -> Game:
    if game is None:
        problems.raise_errors()
        raise failure("The file is empty.", place=Place(Source(name)))
    return game


def without_draw(options: Options) -> Options:
    return replace(options, **{name: getattr(Options, name) for name in _DRAW_OPTIONS})


def is_random(source: str | Path) -> bool:
    return isinstance(source, str) and source.lower() == RANDOM


def _drawn(options: Options, problems: Problems) -> Deck:
    from generator.games.jailbreak.random_decks import random_deck

    if options.select and options.seed is None:
        fix = "Give the kit's --seed too, or build from its deck.yaml."
        raise failure("--select would reprint cards of a newly drawn deck.", fix)
    return random_deck(options, problems)


def source_file(source: str | Path) -> Path:
    files, path = built_in_files(), Path(source)
    if isinstance(source, str) and source.lower() in files:
        return files[source.lower()]
    if not path.suffix and len(path.parts) == 1 and not path.exists():
        fix = did_you_mean(str(source), [name for name in (*files, RANDOM) if name != source])
        raise failure(f"“{source}” is neither a built-in source nor a file.", fix)
    return path


def kit_name(source: str | Path) -> str:
    """The folder that a source's kit goes in."""
    name = RANDOM if is_random(source) else source_file(source).stem
    return name if name.strip(". ") else "deck"


def _variants(options: Options) -> tuple[Variant, ...]:
    try:
        return tuple(map(one_of(Variant), options.variant))
    except ValueError as error:
        raise OptionError("variant", str(error)) from None


def for_this_table(game: Game, options: Options, problems: Problems) -> Game:
    """The game with `--players` and `--variant` in place of what its file says."""
    players = game.players if options.players is None else options.players
    if not isinstance(game, Deck):
        variants = tuple(dict.fromkeys(game.variants + _variants(options)))
        if (players, variants) != (game.players, game.variants):
            typed = ["players", *(f"variants.{variant}" for variant in options.variant)]
            places = {**game.places, **dict.fromkeys(typed, NOWHERE)}  # not the file's doing
            game = replace(game, players=players, variants=variants, places=places)
            report_contradictions(game, problems)
            problems.raise_errors()
        return game
    if players is not None and players not in PLAYER_COUNTS:
        raise failure(
            f"Jailbreak is for {PLAYER_COUNTS[0]} to {PLAYER_COUNTS[-1]} players, not {players}.",
            "Change --players. For a larger party, build the drinking game.",
        )
    game = replace(game, players=players)
    if game.dilemmas and not game.table_sizes:
        problems.error(
            game.dilemmas[0].place._replace(subject=""),
            f"Every dilemma here needs more than {players} players: none may seat them all.",
            "Raise --players, or add dilemmas for fewer participants.",
        )
    return game
