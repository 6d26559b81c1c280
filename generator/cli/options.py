"""Options that several commands share. Their values are checked in generator.building.options."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])


def option(*names: str, **settings: Any) -> Callable[[Command], Command]:
    """An option that can also come from the environment, under one name for every command."""
    long_name = next(name for name in names if name.startswith("--"))
    variable = "DILEMMA_DECK_" + long_name[2:].upper().replace("-", "_")
    return click.option(*names, envvar=variable, show_default="default" in settings, **settings)


def together(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for add in reversed(options):
            command = add(command)
        return command

    return decorate


paper = option(
    "--paper", default="a4", metavar="SIZE", help="a4, letter, legal, a3, a5, or like 8.5x11in."
)
card_size = option(
    "--card-size", default="poker", metavar="SIZE", help="poker, bridge, tarot, or like 60x90mm."
)
margin = option(
    "--margin", default="6.35mm", metavar="LENGTH", help="The strip that the printer cannot reach."
)
bleed = option("--bleed", default="3mm", metavar="LENGTH", help="How far art runs past the cut.")
duplex = option(
    "--duplex",
    default="none",
    metavar="EDGE",
    help="none, long-edge or short-edge: the printer's flip.",
)
back_offset = option(
    "--back-offset", default="0,0", metavar="X,Y", help="Move the backs right and down, in mm."
)
ink = option("--ink", default="color", metavar="INK", help="color, or low for line work on white.")
players = option("--players", type=int, metavar="N", help="Size it for one table.")
select = option("--select", metavar="3,7-9", help="Just these cards, by the number on their face.")
blanks = option("--blanks", type=int, default=0, metavar="N", help="Add write-in cards.")
variant = option(
    "--variant", multiple=True, metavar="NAME", help="A variant of the drinking game. Repeatable."
)

draw_options = together(
    option("--seed", type=int, metavar="N", help="The same seed draws the same random deck."),
    option("--cards", type=int, metavar="N", help="Dilemmas to draw.  [default: one game's worth]"),
    option(
        "--theme",
        multiple=True,
        metavar="NAME",
        help="prison, everyday, work or adventure. Repeatable.  [default: all]",
    ),
    option("--scenarios", metavar="FILE", help="Draw on your own stories, and any --theme."),
    option("--mix", metavar="SHARES", help="The families to draw, like stag-hunt=2,chicken=1."),
    option(
        "--twists", type=int, default=20, metavar="PERCENT", help="Share of cards with a twist."
    ),
)

kit_options = together(
    paper,
    card_size,
    option(
        "--layout",
        default="bleed",
        metavar="LAYOUT",
        help="bleed (each card has its own), tight (shared cuts), fold (front and back on one "
        "side), or single (a card a page).",
    ),
    bleed,
    margin,
    duplex,
    back_offset,
    option(
        "--reverse-backs", is_flag=True, help="Put backs.pdf last page first, for hand feeding."
    ),
    ink,
    option(
        "--stock", default="0.32mm", metavar="LENGTH", help="The paper's thickness, for the box."
    ),
    players,
    option(
        "--only",
        multiple=True,
        metavar="PART",
        help="cards, backs, tiles, table, rules, booklet, box or preview. Repeatable.",
    ),
    select,
    blanks,
    variant,
)
