"""What ends both rulebooks: where the dilemma comes from, making the kit, and the credits."""

from typing import NamedTuple

from generator.layout.rules.column import Column
from generator.layout.rules.flow import Block, extras
from generator.layout.rules.tables import table
from generator.text.phrases import joined


class Printing(NamedTuple):
    """How this kit is printed, in the words of the options."""

    layout: str
    duplex: str
    booklet_flip: str | None  # None if the paper is too small for a booklet


def origin(column: Column) -> list[Block]:
    """The story of the two prisoners, and the years that each is given."""
    head, quiet, talk = (
        [column.say(f"rules.prisoners-{key}") for key in keys]
        for keys in (("years", "other-quiet", "other-talks"), ("quiet",), ("talk",))
    )
    years = table(column, [head, [*quiet, "1", "3"], [*talk, "0", "2"]], first_share=0.36)
    return [*column.text("rules.theory-origin"), *extras([years])]


def making(column: Column, printing: Printing, *more_to_cut: str) -> list[Block]:
    layout, duplex, flip = printing
    sides = layout if layout in ("fold", "single") else duplex
    cutting = [] if layout == "single" else ["rules.cut-marks"]
    return column.section(
        "rules.making",
        column.entry("rules.print", "print", f"rules.print-{sides}"),
        column.entry("rules.cut", "scissors", *cutting, *more_to_cut),
        column.entry("rules.bind", "book-open", edge=column.say(f"rules.{flip}")) if flip else [],
    )


def credit(column: Column, *sentences: str) -> list[Block]:
    text = joined([*sentences, column.say("rules.credits-text")])
    return column.section("rules.credits", column.paragraph(text))
