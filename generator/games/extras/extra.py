"""An extra card, as a file describes it."""

import re
from dataclasses import dataclass, field

from generator.diagnostics import NOWHERE, Place
from generator.looks.own_fields import OwnValues
from generator.user_files import Photo


@dataclass(frozen=True)
class Extra:
    kind: str  # as typed, and as printed on its back
    title: str
    text: str = ""
    icon: str | None = None
    image: Photo | None = None
    copies: int = 1
    place: Place = field(default=NOWHERE, compare=False, repr=False)
    own: OwnValues = ()  # the user's own columns

    @property
    def key(self) -> str:
        """Its kind as templates, art and files name it: `Player Aid` is `player-aid`."""
        return kind_key(self.kind)


def kind_key(kind: str) -> str:
    words = re.sub("['’]", "", kind.lower())
    return "-".join(re.findall(r"[^\s!-/:-@\[-`{-~]+", words))
