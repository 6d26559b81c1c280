"""Which random deck to draw, from the words that users give."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from generator.diagnostics import OptionError, did_you_mean, shorten
from generator.formats.limits import MOST_CARDS
from generator.games.jailbreak.file.deck import LARGEST_SEED
from generator.games.jailbreak.file.dilemmas import FAMILIES
from generator.theory.families import Family

TWIST_PERCENT = 20


@dataclass(frozen=True)
class Draw:
    seed: int | None = None  # one is picked when absent
    cards: int | None = None  # one game's worth when absent
    themes: tuple[str, ...] = ()
    scenarios: Path | None = None
    mix: tuple[tuple[Family, int], ...] = ()
    twist_percent: int = TWIST_PERCENT


def parse_draw(
    seed: int | None = None,
    cards: int | None = None,
    theme: Iterable[str] = (),
    scenarios: str | Path | None = None,
    mix: str | None = None,
    twists: int = TWIST_PERCENT,
) -> Draw:
    """Each argument is the option of `random` with the same name."""
    if seed is not None and abs(seed) > LARGEST_SEED:
        raise OptionError("seed", f"Use at most {len(str(LARGEST_SEED))} digits.")
    if cards is not None and not 1 <= cards <= MOST_CARDS:
        raise OptionError("cards", f"Choose a number from 1 to {MOST_CARDS:,}.")
    if not 0 <= twists <= 100:
        raise OptionError("twists", "Choose a percentage from 0 to 100.")
    names = (theme if isinstance(theme, str) else ",".join(theme)).split(",")
    themes = tuple(sorted({name.strip().lower() for name in names} - {""}))
    file = Path(scenarios) if scenarios else None
    return Draw(seed, cards, themes, file, _parse_mix(mix) if mix else (), twists)


def _parse_mix(text: str) -> tuple[tuple[Family, int], ...]:
    weights: dict[Family, int] = {}
    for part in text.split(","):
        if not (match := re.fullmatch(r"\s*([^=:]+?)\s*(?:[=:]\s*([0-9]{1,6})\s*)?", part)):
            message = f"“{shorten(part)}” is not a family and a whole number."
            raise OptionError("mix", f"{message} Write it like stag-hunt=2,chicken=1.")
        if (family := FAMILIES.get(match[1])) is None:
            hint = did_you_mean(match[1], Family)
            raise OptionError("mix", f"There is no family “{shorten(match[1])}”. {hint}")
        if family in weights:
            raise OptionError("mix", f"“{family}” is named twice.")
        weights[family] = int(match[2] or 1)
    if not any(weights.values()):
        raise OptionError("mix", "Give at least one family a share above 0.")
    return tuple((family, weights[family]) for family in Family if weights.get(family))
