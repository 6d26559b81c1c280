"""The pictures and fonts that a deck names."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from generator.frame import Bitmap, Frame

WHOLE, FILL = "whole", "fill"


@dataclass(frozen=True)
class UserFile:
    """A picture or font that a deck names, already checked by the loader."""

    name: str  # as typed
    path: Path
    digest: str  # of the content, so that a changed file makes a changed game


@dataclass(frozen=True)
class Photo(UserFile):
    """A picture of any format, and how the deck asks for it to be fitted to its place."""

    content: Bitmap | Frame = field(compare=False, repr=False)  # an SVG is a frame
    fit: str | None = None  # WHOLE or FILL; None leaves it to the template
    focus: tuple[float, float] | None = None  # what cropping keeps, as fractions of the picture

    def as_written(self) -> str | dict[str, Any]:
        """Gives the value that names it in a file."""
        keys: dict[str, Any] = {"fit": self.fit} if self.fit else {}
        if self.focus:
            keys["focus"] = [f"{round(share * 100)}%" for share in self.focus]
        return {"file": self.name, **keys} if keys else self.name
