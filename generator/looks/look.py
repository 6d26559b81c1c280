"""A look as its file defines it, and what a deck changes about it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from generator.diagnostics import Problems
from generator.formats.documents import open_document
from generator.formats.fields import Field
from generator.formats.names import names
from generator.resources import ART
from generator.user_files import UserFile

LOW_INK = "low-ink"
_KEYS = names(("colors", LOW_INK, "emblems", "templates"))
_EMBLEM_KEYS = names(("icon", "shape"))
# The templates that every look starts from, in art/pages. Those that any build needs come first.
_PAGES = ("sheets", "common", "rules", "table", "report")


class Emblem(NamedTuple):
    """The icon and shape that stand for something, such as a vote, wherever it is printed."""

    icon: str | None
    shape: str | None


class LookFile(NamedTuple):
    colors: Mapping[str, str]
    low_ink_colors: Mapping[str, str]
    emblems: Mapping[str, Emblem]
    templates: Mapping[str, Field]

    def template(self, name: str) -> Field | None:
        """Finds a template in this look or, failing that, among those that all looks share."""
        if name in self.templates:
            return self.templates[name]
        shared = (_read(ART / "pages" / f"{page}.yaml").templates for page in _PAGES)
        return next((templates[name] for templates in shared if name in templates), None)


@dataclass(frozen=True)
class Look:
    """The look that a deck is printed in, with the deck's own colours and fonts."""

    colors: Mapping[str, str] = field(default_factory=dict)  # a colour's name: #rrggbb
    fonts: Mapping[str, UserFile] = field(default_factory=dict)  # a font role, or "fallback"

    @property
    def file(self) -> LookFile:
        return _read(ART / "looks" / "prison.yaml")

    def palette(self, low_ink: bool = False) -> dict[str, str]:
        return {**self.file.colors, **self.colors, **(self.file.low_ink_colors if low_ink else {})}


@cache
def _read(path: Path) -> LookFile:
    problems = Problems()
    record = open_document(path.read_bytes(), path.name, problems).mapping(_KEYS)
    emblems = {name: own.mapping(_EMBLEM_KEYS) for name, own in _by_name(record["emblems"]).items()}
    look = LookFile(
        _words(record["colors"]),
        _words(record[LOW_INK]),
        {name: Emblem(own["icon"].word(), own["shape"].word()) for name, own in emblems.items()},
        _by_name(record["templates"]),
    )
    problems.raise_errors()
    return look


def _by_name(mapping: Field) -> dict[str, Field]:
    return {key.word() or "": value for key, value in mapping.entries()}


def _words(mapping: Field) -> dict[str, str]:
    return {name: value.word() or "" for name, value in _by_name(mapping).items()}
