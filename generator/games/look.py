"""What a deck file can change about its appearance."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from generator.resources import ART, read_data
from generator.user_files import Photo as Photo
from generator.user_files import UserFile


@dataclass(frozen=True)
class Look:
    colors: Mapping[str, str] = field(default_factory=dict)  # a theme colour's name: #rrggbb
    fonts: Mapping[str, UserFile] = field(default_factory=dict)  # a font role, or "fallback"

    def palette(self, low_ink: bool = False) -> dict[str, str]:
        theme = read_data(ART / "theme.yaml")
        return {**theme["colors"], **self.colors, **(theme["low-ink"] if low_ink else {})}
