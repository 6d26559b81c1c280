"""Columns, or keys, of a user's own, which their look declares under `fields` and prints."""

import re
from collections.abc import Sequence

from generator.diagnostics import shorten
from generator.formats.fields import Field, Record
from generator.formats.names import Names, fold
from generator.looks.fields import EVERY_TEMPLATE, field_examples, field_name
from generator.looks.look_file import MODES

OwnValues = tuple[tuple[str, str], ...]  # one card's texts, each with its column's name

_NAME = re.compile(r"[^\W\d_][\w-]{0,39}")
_CARDS = ("dilemma", "penalty", "extra")  # the templates that are given them


def read_own_name(field: Field) -> str | None:
    """`Flavour text` is printed by `{flavour-text}`."""
    name = "-".join((field.word() or "").lower().split())
    taken = (own for card in (*_CARDS, EVERY_TEMPLATE) for own in field_examples()[card])
    if not _NAME.fullmatch(name):
        field.error(f"A field cannot be called “{shorten(name)}”.", "Use a word or two: [flavour].")
    elif fold(name) in map(fold, (*taken, *MODES, "card", "rewards", "twists", "copies")):
        fix = "To print that one, just remove it from “fields”. If not, choose another name."
        field.error(f"Cards have a “{name}” already.", fix)
    else:
        return name
    return None


def with_own(keys: Names[str], own: Sequence[str]) -> Names[str]:
    """Adds them to the keys of a card, or to the columns of a spreadsheet."""
    return Names({**keys.meanings, **{name: name for name in own}}, keys.also) if own else keys


def own_values(record: Record, own: Sequence[str]) -> OwnValues:
    return tuple((name, text) for name in own if (text := record[name].text(keep_lines=True)))


def as_fields(values: OwnValues) -> dict[str, str]:
    return {field_name(name): text for name, text in values}
