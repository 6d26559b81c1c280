"""A designer's own touches, whatever the look: their name, their pictures and their markup."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from generator.user_files import Photo


@dataclass(frozen=True)
class Branding:
    author: str = ""
    copyright: str = ""
    art: Mapping[str, Photo] = field(default_factory=dict)  # by its key under `art`
    markup: bool | None = None  # None if the deck does not say

    def fields(self) -> dict[str, object]:
        """Gives the fields that every template has."""
        return {
            "author": self.author,
            "copyright": self.copyright,
            "logo": self.art.get("logo"),
            "cover_art": self.art.get("cover"),
            "box_art": self.art.get("box"),
        }
