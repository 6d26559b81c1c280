"""Which face plays which role, and which stands in when it lacks a character."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from generator.resources import FONTS, package_file, read_data
from generator.text.face import Face, open_face
from generator.text.icons import icon_for_character

FALLBACK = "fallback"  # the role of a deck's font for whatever the others lack


class Font:
    """A role's face, followed by every face that can stand in for it."""

    def __init__(self, face: Face, fonts: "Fonts") -> None:
        self.face = face
        self._fonts = fonts

    def missing(self, text: str) -> list[str]:
        """The characters that neither a face nor an icon can print."""
        if self.face.characters.issuperset(text):
            return []
        return [
            character
            for character in dict.fromkeys(text)
            if not self.face_for(character) and not icon_for_character(character)
        ]

    def face_for(self, character: str) -> Face | None:
        if character in self.face.characters or character == "\n":
            return self.face
        return next((face for face in self._fonts.fallbacks if character in face.characters), None)


class Fonts:
    """The faces of fonts/fonts.yaml, with a deck's own in place of some."""

    def __init__(self, own: Mapping[str, Face]) -> None:
        self._own = own
        self._fonts: dict[str, Font] = {}

    def __getitem__(self, role: str) -> Font:
        if role not in self._fonts:
            self._fonts[role] = Font(self._own.get(role) or _standard_face(role), self)
        return self._fonts[role]

    @cached_property
    def fallbacks(self) -> list[Face]:
        standard = [_standard_face(role) for role in read_data(FONTS / "fonts.yaml")["fallback"]]
        return [*standard, *self._own.values()]


def font_roles() -> list[str]:
    """The roles that a deck may give a font of its own."""
    return [*read_data(FONTS / "fonts.yaml")["roles"], FALLBACK]


def standard_font_file(role: str) -> Path:
    entry = read_data(FONTS / "fonts.yaml")["roles"][role]
    file: Path = FONTS / entry["file"]
    return package_file(entry["package"], entry["file"]) if "package" in entry else file


def _standard_face(role: str) -> Face:
    return open_face(standard_font_file(role))
