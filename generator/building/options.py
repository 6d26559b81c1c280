"""What a kit is printed on and what it holds, from the words that users give."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from inspect import signature
from typing import Any, TypeVar

from generator.building.draw_options import Draw, parse_draw
from generator.diagnostics import OptionError, did_you_mean
from generator.games.drinking.game import Variant
from generator.impose.setup import Duplex, Layout, PrintSetup
from generator.units import CARD_SIZES, MM, PAPERS, Size, parse_length, parse_offset, parse_size

T = TypeVar("T")

PART_NAMES = ("table", "cards", "backs", "tiles", "rules", "booklet", "box", "preview")
MOST_BLANKS = 1000
_WIDEST_BLEED = 15 * MM


@dataclass(frozen=True)
class Options:
    setup: PrintSetup = field(default_factory=PrintSetup)
    card_size: Size = CARD_SIZES["poker"]
    low_ink: bool = False
    players: int | None = None
    only: tuple[str, ...] = ()
    select: tuple[range, ...] = ()
    blanks: int = 0
    variants: tuple[Variant, ...] = ()
    reverse_backs: bool = False
    stock: float = 0.32 * MM  # the thickness of one sheet
    draw: Draw = field(default_factory=Draw)  # for the source `random`


def parse_options(
    paper: str = "a4",
    card_size: str = "poker",
    layout: str = "bleed",
    bleed: str = "3mm",
    margin: str = "6.35mm",
    duplex: str = "none",
    back_offset: str = "0,0",
    ink: str = "color",
    players: int | None = None,
    only: Iterable[str] = (),
    select: str | None = None,
    blanks: int = 0,
    variant: Iterable[str] = (),
    reverse_backs: bool = False,
    stock: str = "0.32mm",
) -> Options:
    """Each argument is the option of `build` with the same name."""
    setup = PrintSetup(
        parsed("paper", paper, lambda text: parse_size(text, PAPERS)),
        choice("layout", layout, Layout),
        parsed("bleed", bleed, _parse_bleed),
        parsed("margin", margin, parse_length),
        choice("duplex", duplex, Duplex),
        parsed("back-offset", back_offset, parse_offset),
    )
    if not 0 <= blanks <= MOST_BLANKS:
        raise OptionError("blanks", f"Choose a number from 0 to {MOST_BLANKS}.")
    return Options(
        setup,
        parsed("card-size", card_size, lambda text: parse_size(text, CARD_SIZES)),
        choice("ink", ink.lower().replace("colour", "color"), ("color", "low")) == "low",
        players,
        _choices("only", only, PART_NAMES),
        () if select is None else parsed("select", select, _parse_selection),
        blanks,
        _choices("variant", variant, Variant),
        reverse_backs,
        parsed("stock", stock, _parse_stock),
    )


def parse_options_and_draw(**options: Any) -> Options:
    """Takes the arguments of both `parse_options` and `parse_draw`."""
    draw = {name: options.pop(name) for name in signature(parse_draw).parameters if name in options}
    return replace(parse_options(**options), draw=parse_draw(**draw))


def parsed(option: str, text: str, parse: Callable[[str], T]) -> T:
    try:
        return parse(str(text))
    except ValueError as error:
        raise OptionError(option, str(error)) from None


def choice(option: str, text: str, choices: Iterable[T]) -> T:
    by_name = {str(value): value for value in choices}
    name = "-".join(text.lower().replace("_", " ").split())
    if name not in by_name:
        raise OptionError(option, f"There is no “{text}”. {did_you_mean(name, by_name)}")
    return by_name[name]


def _choices(option: str, texts: Iterable[str], choices: Iterable[T]) -> tuple[T, ...]:
    """A repeated option, in which any one value may be a list with commas."""
    names = (texts if isinstance(texts, str) else ",".join(texts)).split(",")
    return tuple(dict.fromkeys(choice(option, name, choices) for name in names if name.strip()))


def _parse_bleed(text: str) -> float:
    if (bleed := parse_length(text)) > _WIDEST_BLEED:
        raise ValueError(f"{text} is too wide. The most is {_WIDEST_BLEED / MM:.0f}mm.")
    return bleed


def _parse_stock(text: str) -> float:
    with suppress(ValueError):
        if 0.05 * MM <= (thickness := parse_length(text)) <= 2 * MM:
            return thickness
    raise ValueError(
        f"“{text}” is not a thickness from 0.05mm to 2mm. Measure a stack of ten sheets, and "
        "divide by ten."
    )


def _parse_selection(text: str) -> tuple[range, ...]:
    ranges = []
    for part in text.split(","):
        match = re.fullmatch(r"\s*(\d{1,9})\s*(?:[-–]\s*(\d{1,9})\s*)?", part)
        if not match or not 0 < int(match[1]) <= int(match[2] or match[1]):
            raise ValueError(f"“{text}” is not a list of card numbers. Write it like 3,7-9.")
        ranges.append(range(int(match[1]), int(match[2] or match[1]) + 1))
    return tuple(ranges)
