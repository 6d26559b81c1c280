"""What a deck file can change about its appearance."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from generator.resources import ART, read_data


@dataclass(frozen=True)
class UserFile:
    """A picture or font that a deck names, already checked by the loader."""

    name: str  # as typed
    path: Path
    digest: str  # of the content, so that a changed file makes a changed game


@dataclass(frozen=True)
class Photo(UserFile):
    width: int  # in pixels, after any EXIF rotation
    height: int


@dataclass(frozen=True)
class Look:
    colors: Mapping[str, str] = field(default_factory=dict)  # a theme colour's name: #rrggbb
    fonts: Mapping[str, UserFile] = field(default_factory=dict)  # a font role, or "fallback"

    def palette(self, low_ink: bool = False) -> dict[str, str]:
        theme = read_data(ART / "theme.yaml")
        return {**theme["colors"], **self.colors, **(theme["low-ink"] if low_ink else {})}
