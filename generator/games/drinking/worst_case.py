"""What a host should know about a drinking game before printing it."""

from generator.diagnostics import Problems
from generator.games.drinking.figures import worst_case
from generator.games.drinking.game import DrinkingGame

_MOST_WITHOUT_WARNING = 10


def worst_case_line(game: DrinkingGame) -> str:
    most = worst_case(game).anyone
    line = f"Worst case: one match can put {most} {game.unit.word(most)} on one person."
    if game.alcohol is None and not game.unit.is_known:
        return f"{line} If that is alcoholic, add “alcohol: yes” to the file."
    return line


def warn_if_heavy(game: DrinkingGame, problems: Problems) -> None:
    most = worst_case(game).anyone
    if game.alcoholic and most > _MOST_WITHOUT_WARNING:
        problems.warn(
            game.place("cap"),
            f"One match can put {most} {game.unit.plural} on one person: a lot of alcohol.",
            f"Set “cap” to {_MOST_WITHOUT_WARNING} or less, or lower the amounts. "
            "If the unit is not alcoholic, write “alcohol: no”.",
        )
