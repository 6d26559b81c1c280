"""Reads and writes the key `extras`."""

from collections.abc import Sequence

from generator.diagnostics import shorten
from generator.formats.assets import Assets, read_icon
from generator.formats.fields import Field, whole_number
from generator.formats.limits import LONGEST_KIND, MOST_CARDS, MOST_KINDS, too_many_cards
from generator.formats.names import names
from generator.formats.nodes import Keys, present
from generator.games.extras.extra import Extra, kind_key
from generator.looks.own_fields import own_values, with_own

EXTRA_KEYS = names(
    ("kind", "title", "text", "icon", "image", "copies"), also={"story": "text", "picture": "image"}
)


def read_extras(field: Field, assets: Assets, own: Sequence[str]) -> tuple[Extra, ...]:
    """A card with 0 copies is not read at all, so it may be unfinished."""
    extras: list[Extra] = []
    kinds: set[str] = set()
    cards = 0
    for number, item in enumerate(field.items(), start=1):
        if not item or whole_number(item.peek("copies")) == 0:
            continue
        if not (extra := _extra(item, number, assets, own)):
            continue
        if (cards := cards + extra.copies) > MOST_CARDS:
            raise too_many_cards(item.place)
        if len(kinds | {extra.key}) > MOST_KINDS:
            message = f"A deck can have {MOST_KINDS} kinds of extra card at most."
            item.error(message, "Give cards that share a back the same “kind”.")
            break
        kinds.add(extra.key)
        extras.append(extra)
    return tuple(extras)


def back_keys(field: Field) -> list[str]:
    """Lists the keys under `art` for these cards' backs, those of cards with 0 copies too."""
    items = field.items() if isinstance(field.node.value, list | dict) else ()
    kinds = dict.fromkeys(kind_key(item.peek("kind")) for item in items)
    return [f"{kind}-back" for kind in kinds if kind]


def extra_keys(extra: Extra) -> Keys:
    return present(
        kind=extra.kind,
        title=extra.title,
        text=extra.text,
        icon=extra.icon,
        image=extra.image and extra.image.as_written(),
        copies=extra.copies if extra.copies != 1 else None,
    ) | dict(extra.own)


def _extra(field: Field, number: int, assets: Assets, own: Sequence[str]) -> Extra | None:
    name = field.peek("title")
    field.subject = f"card “{shorten(name)}”" if name else f"extra card {number}"
    record = field.mapping(with_own(EXTRA_KEYS, own), required=("kind", "title"))
    kind, title = _kind(record["kind"]), record["title"].title()
    extra = Extra(
        kind or "",
        title or "",
        record["text"].text(keep_lines=True) or "",
        read_icon(record["icon"]),
        assets.photo(record["image"]),
        record["copies"].whole_number(0, MOST_CARDS) or 1,
        field.place,
        own_values(record, own),
    )
    if extra.icon and extra.image:
        record["icon"].warn("The card has room for one picture: the image.", "Remove the icon.")
    return extra if kind and title else None


def _kind(field: Field) -> str | None:
    kind = field.title()
    if kind and (len(kind) > LONGEST_KIND or not kind_key(kind)):
        fix = f"Use a word or two, such as “event”, of {LONGEST_KIND} characters at most."
        field.error(f"“{shorten(kind)}” cannot be a kind of card.", fix)
        return None
    return kind
