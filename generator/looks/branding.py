"""What makes a kit its designer's own, whatever its look: their name and their pictures."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from generator.user_files import Photo


@dataclass(frozen=True)
class Branding:
    author: str = ""
    copyright: str = ""
    art: Mapping[str, Photo] = field(default_factory=dict)  # by its key under `art`

    def fields(self) -> dict[str, object]:
        """Gives the fields that every template has."""
        return {
            "author": self.author,
            "copyright": self.copyright,
            "logo": self.art.get("logo"),
            "cover_art": self.art.get("cover"),
            "box_art": self.art.get("box"),
        }
