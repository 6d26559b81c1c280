"""The pictures and fonts that a deck names."""

from dataclasses import dataclass
from pathlib import Path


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
