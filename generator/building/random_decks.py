"""Drawing a random deck, or one card of it afresh."""

from pathlib import Path
from secrets import randbelow

from generator.building.draw_options import Draw
from generator.building.files import write_file
from generator.diagnostics import Diagnostic, OptionError, Problems, did_you_mean, shorten
from generator.formats.names import fold
from generator.formats.writer import write_game
from generator.games.jailbreak.dealing.draw import draw_deck
from generator.games.jailbreak.dealing.recipe import Recipe
from generator.games.jailbreak.dealing.reroll import reroll
from generator.games.jailbreak.deck import DEFAULT_GAME_LENGTH, GAME_LENGTH, Deck
from generator.games.jailbreak.file.scenarios import read_theme, standard_theme, theme_names
from generator.games.jailbreak.scenario import Scenario

_PICKED_SEEDS = 1_000_000  # short enough to copy from a sheet


def random_deck(draw: Draw, players: int | None, problems: Problems) -> Deck:
    """Raises DeckError for a request that cannot be met. The deck records its seed."""
    if players is not None and players not in GAME_LENGTH:
        raise OptionError("players", f"Jailbreak is for {min(GAME_LENGTH)} to {max(GAME_LENGTH)}.")
    cards = draw.cards or (GAME_LENGTH[players] if players else DEFAULT_GAME_LENGTH)
    recipe = Recipe(_scenarios(draw, problems), cards, players, dict(draw.mix), draw.twist_percent)
    return draw_deck(recipe, _seed(draw), problems)


def write_random_deck(
    draw: Draw, players: int | None, path: Path | None
) -> tuple[Deck, bytes, tuple[Diagnostic, ...]]:
    """The deck, its file and any warnings. With no path the file is YAML, and is not saved."""
    problems = Problems()
    deck = random_deck(draw, players, problems)
    content = write_game(deck, path.suffix if path else ".yaml")
    if path:
        write_file(path, content)
    return deck, content, problems.diagnostics


def reroll_card(deck: Deck, index: int, draw: Draw) -> Deck:
    """The deck with a new `dilemmas[index]`, by the draw's seed, themes and scenarios."""
    return reroll(deck, index, _scenarios(draw, Problems()), _seed(draw))


def _seed(draw: Draw) -> int:
    return randbelow(_PICKED_SEEDS) if draw.seed is None else draw.seed


def _scenarios(draw: Draw, problems: Problems) -> tuple[Scenario, ...]:
    """The named themes and the user's file; all the themes if there is neither."""
    own = [read_theme(draw.scenarios, problems)] if draw.scenarios else []
    known = theme_names() + [theme.name.lower() for theme in own]
    for name in draw.themes:
        if name not in known:
            hint = did_you_mean(name, known)
            raise OptionError("theme", f"There is no theme “{shorten(name)}”. {hint}")
    standard = [name for name in theme_names() if name in draw.themes or not (own or draw.themes)]
    themes = [*map(standard_theme, standard), *own]
    return tuple({fold(s.title): s for theme in themes for s in theme.scenarios}.values())
