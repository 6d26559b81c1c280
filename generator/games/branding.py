"""Reads and writes the keys `author`, `copyright` and `art`."""

from collections.abc import Iterable

from generator.formats.assets import Assets
from generator.formats.fields import Record
from generator.formats.names import names
from generator.formats.nodes import Keys
from generator.looks.branding import Branding

BRANDING_KEYS = ("author", "copyright", "art")
ART_KEYS = ("back", "cooperate", "defect", "cover", "box", "logo")


def read_branding(record: Record, assets: Assets, backs: Iterable[str]) -> Branding:
    """`backs` are the keys of this deck's other backs, such as `event-back`."""
    keys = names((*ART_KEYS, *backs), also={"dilemma-back": "back"})
    art = {
        name: photo
        for name, field in record["art"].mapping(keys).items()
        if (photo := assets.photo(field))
    }
    return Branding(record["author"].text() or "", record["copyright"].text() or "", art)


def branding_keys(branding: Branding) -> Keys:
    art = {name: photo.as_written() for name, photo in branding.art.items()}
    return {"author": branding.author, "copyright": branding.copyright, "art": art}
