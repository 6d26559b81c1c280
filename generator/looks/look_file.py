"""What a look's file says, together with all that it inherits."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from generator.diagnostics import Problems
from generator.formats.documents import open_document
from generator.formats.fields import Field
from generator.formats.names import names
from generator.resources import ART
from generator.user_files import UserFile

LOW_INK = "low-ink"
# The templates that every look starts from. Those that any build needs come first.
PAGES = sorted((ART / "pages").glob("*.yaml"), key=lambda path: (path.stem != "sheets", path))


class Emblem(NamedTuple):
    """The icon and shape that stand for something, such as a vote, wherever it is printed."""

    icon: str | None = None
    shape: str | None = None


class LookFont(NamedTuple):
    path: Path
    digest: str = ""  # of a user's file, which may change
    weight: int | None = None  # picks the face from a variable font


def _content() -> Any:
    return field(default_factory=dict, compare=False, repr=False)


@dataclass(frozen=True)
class LookFile:
    """Two are equal if they were read from the same bytes."""

    name: str = ""  # a built-in look's, or the file's as the deck gives it
    files: tuple[UserFile, ...] = ()  # the user's files that it is made of; none if built in
    colors: Mapping[str, str] = _content()
    low_ink_colors: Mapping[str, str] = _content()
    # For each colour of text, the colours that it is printed on
    contrast: Mapping[str, tuple[str, ...]] = _content()
    fonts: Mapping[str, LookFont] = _content()
    emblems: Mapping[str, Emblem] = _content()
    templates: Mapping[str, Field] = _content()

    def template(self, name: str) -> Field | None:
        """Finds a template in this look or, failing that, among those that all looks share."""
        if name in self.templates:
            return self.templates[name]
        return next((page[name] for page in map(_page, PAGES) if name in page), None)


def by_name(mapping: Field) -> dict[str, Field]:
    """Reads a mapping whose keys are names that the look makes up."""
    found: dict[str, Field] = {}
    for key, value in mapping.entries():
        if (name := key.word() or "") in found:
            key.repeats(f"“{name}”", found[name])
        found[name] = value
    return found


@cache
def _page(path: Path) -> dict[str, Field]:
    root = open_document(path.read_bytes(), path.name, Problems())
    return by_name(root.mapping(names(["templates"]))["templates"])
