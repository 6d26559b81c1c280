"""Reads and writes the keys that every game's file has.

To add one, name it in `SHARED_KEYS`, `Shared`, `read_shared` and `shared_keys`, and give each
game's model a field of that name.
"""

from collections.abc import Iterator, Sequence
from typing import Protocol, TypedDict

from generator.diagnostics import located, shorten
from generator.formats.assets import Assets
from generator.formats.fields import Field, Record
from generator.formats.names import names
from generator.formats.nodes import Keys
from generator.games.branding import BRANDING_KEYS, branding_keys, read_branding
from generator.games.extras.extra import Extra
from generator.games.extras.file import back_keys, extra_keys, read_extras
from generator.looks.branding import Branding
from generator.looks.look import Look, look_keys, read_deck_look
from generator.text.phrases import SLOT, Phrases, phrase_keys, slot_names, standard_phrase

SHARED_KEYS = (
    "format",
    "game",
    "title",
    "look",
    "colors",
    "fonts",
    "phrases",
    "extras",
    *BRANDING_KEYS,
)


class Shared(TypedDict):
    """The arguments that every game's model takes."""

    title: str
    look: Look
    phrases: Phrases
    branding: Branding
    extras: tuple[Extra, ...]


class HasShared(Protocol):
    @property
    def title(self) -> str: ...
    @property
    def look(self) -> Look: ...
    @property
    def phrases(self) -> Phrases: ...
    @property
    def branding(self) -> Branding: ...
    @property
    def extras(self) -> Sequence[Extra]: ...


def read_shared(record: Record, assets: Assets, game: str, backs: Sequence[str] = ()) -> Shared:
    """`backs` are the keys under `art` for the game's own backs, other than its main one."""
    phrases = _read_phrases(record["phrases"])
    return Shared(
        title=record["title"].text() or phrases(f"{game}.title"),
        look=read_deck_look(record, assets),
        phrases=phrases,
        branding=read_branding(record, assets, [*backs, *back_keys(record["extras"])]),
        extras=read_extras(record["extras"], assets),
    )


def shared_keys(game: HasShared) -> Keys:
    """Returns the values that `read_shared` would read back. Empty ones are dropped later."""
    return {
        "title": game.title,
        "extras": [extra_keys(extra) for extra in game.extras],
        **branding_keys(game.branding),
        **look_keys(game.look),
        "phrases": dict(game.phrases.overrides),
    }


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
