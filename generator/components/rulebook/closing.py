"""What ends both rulebooks: where the dilemma comes from, making the kit, and the credits."""

from typing import NamedTuple

from generator.components.rulebook.writer import Writer
from generator.layout.paginator import Block, optional
from generator.text.phrases import joined


class Printing(NamedTuple):
    """How this kit is printed, in the words of the options."""

    layout: str
    duplex: str
    booklet_flip: str | None  # None if the paper is too small for a booklet


READY_MADE = Printing("", "", None)  # by a print service, or on a virtual table


def origin(writer: Writer) -> list[Block]:
    """Tells the story of the two prisoners, with the years that each is given."""
    head, quiet, talk = (
        [writer.say(f"rules.prisoners-{key}") for key in keys]
        for keys in (("years", "other-quiet", "other-talks"), ("quiet",), ("talk",))
    )
    years = writer.table([head, [*quiet, "1", "3"], [*talk, "0", "2"]], first="36%")
    return [*writer.text("rules.theory-origin"), *optional([years])]


def making(writer: Writer, printing: Printing, *more_to_cut: str) -> list[Block]:
    if printing == READY_MADE:
        return []
    layout, duplex, flip = printing
    sides = layout if layout in ("fold", "single") else duplex
    cutting = [] if layout == "single" else ["rules.cut-marks"]
    entries = [
        ("print", *writer.passage("rules.print", f"rules.print-{sides}")),
        ("scissors", *writer.passage("rules.cut", *cutting, *more_to_cut)),
    ]
    if flip:
        entries.append(
            ("book-open", *writer.passage("rules.bind", edge=writer.say(f"rules.{flip}")))
        )
    return writer.section("rules.making", writer.entries(entries))


def credit(writer: Writer, *sentences: str) -> list[Block]:
    ours = writer.say("rules.credits-text", typefaces=writer.style.typefaces)
    text = joined([*sentences, ours])
    return writer.section("rules.credits", writer.paragraph(text))


def reference_banner(writer: Writer) -> Block:
    """Opens the quick reference, on the back page."""
    title = writer.say("rules.reference")
    return Block(writer.style.box("banner", title=title), keep=True, bookmark=title)
