"""The unit that penalties are counted in."""

import re
from dataclasses import dataclass

from generator.diagnostics import located, place_of
from generator.resources import CARD_DATA, read_data

_TAKES_ES = re.compile(
    r"([sxz]|[cs]h|\b(tomat|potat|her|ech|torped|vet|mang|domin)o)$", re.IGNORECASE
)


@dataclass(frozen=True)
class Unit:
    """A unit's singular, plural and icon. Only the singular is required."""

    one: str = "sip"
    many: str | None = None  # the English plural of `one` when absent
    icon: str | None = None  # by the unit's name when absent

    @property
    def plural(self) -> str:
        return self.many or located(_english_plural(self.one), place_of(self.one))

    def word(self, amount: object) -> str:
        return self.one if amount == 1 else self.plural

    @property
    def is_known(self) -> bool:
        return any(map(self.known_as, _listed()))

    def known_as(self, kind: str) -> str | None:
        """Returns the icon that units.yaml lists under `kind` for a word of the unit's name."""
        icons = _listed()[kind]
        words = re.findall(r"\w+", self.one.lower())
        stems = (stem for word in reversed(words) for stem in (word, word.removesuffix("s")))
        return next((icons[stem] for stem in stems if stem in icons), None)


def is_listed_singular(word: str) -> bool:
    return any(word.lower() in icons for icons in _listed().values())


def _listed() -> dict[str, dict[str, str]]:
    return dict(read_data(CARD_DATA / "units.yaml"))


def _english_plural(name: str) -> str:
    head, of, rest = name.partition(" of ")
    if re.search("[^aeiou]y$", head):
        return f"{head[:-1]}ies{of}{rest}"
    return f"{head}{'es' if _TAKES_ES.search(head) else 's'}{of}{rest}"
