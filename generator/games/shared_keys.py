"""Reads and writes the keys that every game's file has.

To add one, name it in `SHARED_KEYS`, `Shared`, `read_shared` and `shared_keys`, and give each
game's model a field of that name.
"""

import re
from collections.abc import Iterator
from typing import Protocol, TypedDict

from generator.diagnostics import located, shorten
from generator.formats.assets import Assets
from generator.formats.fields import Field, Record
from generator.formats.names import names
from generator.formats.nodes import Keys
from generator.looks.contrast import faint_pairs
from generator.looks.look import Look
from generator.text.fonts import FALLBACK, font_roles
from generator.text.phrases import SLOT, Phrases, phrase_keys, slot_names, standard_phrase

SHARED_KEYS = ("format", "game", "title", "colors", "fonts", "phrases")
_COLOR = re.compile(r"#?([0-9a-f]{6}|[0-9a-f]{3})", re.IGNORECASE)


class Shared(TypedDict):
    """The arguments that every game's model takes."""

    title: str
    look: Look
    phrases: Phrases


class HasShared(Protocol):
    @property
    def title(self) -> str: ...
    @property
    def look(self) -> Look: ...
    @property
    def phrases(self) -> Phrases: ...


def read_shared(record: Record, assets: Assets, game: str) -> Shared:
    phrases = _read_phrases(record["phrases"])
    return Shared(
        title=record["title"].text() or phrases(f"{game}.title"),
        look=_read_look(record, assets),
        phrases=phrases,
    )


def shared_keys(game: HasShared) -> Keys:
    """Returns the values that `read_shared` would read back. Empty ones are dropped later."""
    return {
        "title": game.title,
        "colors": dict(game.look.colors),
        "fonts": _font_names(game.look),
        "phrases": dict(game.phrases.overrides),
    }


def _read_look(record: Record, assets: Assets) -> Look:
    colors = record["colors"].mapping(names(Look().palette()))
    fonts = _font_fields(record["fonts"])
    look = Look(
        {name: color for name, field in colors.items() if (color := _color(field))},
        {role: font for role, field in fonts.items() if (font := assets.font(field))},
    )
    faint = {
        ground if ground in look.colors else text: (text, ground)
        for text, ground in faint_pairs(look.palette())
    }
    for name, (text, ground) in faint.items():
        message = f"Text in “{text}” will be hard to read on “{ground}”."
        colors[name].warn(message, "Make one of the two lighter, or the other darker.")
    return look


def _font_fields(field: Field) -> dict[str, Field]:
    """A list of fallback fonts takes the roles `fallback`, `fallback 2` and so on."""
    fields = dict(field.mapping(names(font_roles())).items())
    if FALLBACK in fields and isinstance(fields[FALLBACK].node.value, list):
        for number, item in enumerate(fields.pop(FALLBACK).items(), start=1):
            fields[FALLBACK if number == 1 else f"{FALLBACK} {number}"] = item
    return fields


def _font_names(look: Look) -> dict[str, str | list[str]]:
    found: dict[str, str | list[str]] = {role: font.name for role, font in look.fonts.items()}
    fallbacks = [str(found.pop(role)) for role in look.fonts if role.startswith(FALLBACK)]
    if fallbacks:
        found[FALLBACK] = fallbacks if len(fallbacks) > 1 else fallbacks[0]
    return found


def _color(field: Field) -> str | None:
    # Without quotes YAML takes #rrggbb for a comment, but what was meant is plain.
    word = field.word() or next(iter(field.node.cut_off.split()), None)
    if word is None:
        return None
    if match := _COLOR.fullmatch(word):
        digits = match[1].lower()
        return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))
    field.error(f"“{shorten(word)}” is not a colour.", 'Write it in hexadecimal, as in "#b92f1c".')
    return None


def _read_phrases(field: Field) -> Phrases:
    if not field:
        return Phrases()
    keys = names(phrase_keys())
    fields: dict[str, Field] = {}
    for name, value in _flattened(field):
        if (key := keys.get(name)) is None:
            fix = keys.hint(name) or "A phrase is named by its file and key in card_data/phrases."
            value.error(f"There is no phrase “{shorten(name, 80)}”.", fix)
        elif key in fields:
            value.repeats(f"“{key}”", fields[key])
        else:
            fields[key] = value
    return Phrases({key: text for key, value in fields.items() if (text := _phrase(key, value))})


def _flattened(field: Field) -> Iterator[tuple[str, Field]]:
    for key, value in field.entries():
        name = key.word() or ""
        if "." not in name and value.is_mapping:
            yield from ((f"{name}.{inner.word()}", text) for inner, text in value.entries())
        else:
            yield name, value


def _phrase(key: str, field: Field) -> str | None:
    standard = standard_phrase(key)
    if (text := field.text(keep_lines="\n" in standard.strip())) is None:
        return None
    if "\n\n" in text and "\n\n" not in standard:  # each line is an item of a list
        text = located(text.replace("\n\n", "\n"), text.place)
    slots = slot_names(standard)
    if unknown := sorted(slot_names(text) - slots):
        listed = ", ".join(f"{{{slot}}}" for slot in sorted(slots))
        fix = f"It can use {listed}." if slots else "It has no slots: remove the braces."
        field.error(f"This phrase has no slot {{{shorten(unknown[0])}}}.", fix)
        return None
    if slots and {"{", "}"} & set(SLOT.sub("", text)):
        field.error("A brace is not part of a slot.", f"Write a slot as {{{min(slots)}}}.")
        return None
    return text
