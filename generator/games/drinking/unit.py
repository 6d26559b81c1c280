"""The unit that penalties are counted in."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from generator.diagnostics import located, place_of
from generator.languages.language import ENGLISH, Language
from generator.languages.messages import Message, fill, said, texts
from generator.resources import CARD_DATA, read_data


@dataclass(frozen=True)
class Unit:
    """A unit's name in its language. Only the singular is required."""

    one: str = "sip"
    many: str | None = None  # the language's own plural of `one` when absent
    icon: str | None = None  # by the unit's name when absent
    forms: Mapping[str, Message] = field(default_factory=dict)  # more plurals, cases and a gender
    language: Language = field(default=ENGLISH, compare=False, repr=False)

    @property
    def plural(self) -> str:
        return self.word(None)

    def word(self, amount: object) -> str:
        return said(self._message, {"count": amount}, self.language.plurals)

    @property
    def has_plural(self) -> bool:
        """Says whether the plural is given, listed or can be guessed."""
        return bool(self.many or self.forms or self._listed or self.language.plural_of(self.one))

    @property
    def spellings(self) -> list[str]:
        """Lists the names that may follow a number in a file."""
        own = [*texts(self._message), *filter(None, [self._listed and self._listed[0]])]
        own += [ENGLISH.plural_of(self._listed[0]) or ""] if self._listed else []
        return [*own, *map(self.language.head_word, own), f"{self.one}(s)"]

    @property
    def is_known(self) -> bool:
        return any(map(self.known_as, _kinds()))

    def known_as(self, kind: str) -> str | None:
        """Returns the icon that units.yaml lists under `kind` for a word of the unit's name."""
        icons = _kinds()[kind]
        names = [self.one, *reversed(re.findall(r"\w+", self.one.lower()))]
        words = (english_name(name, self.language) or name for name in names)
        stems = (stem for word in words for stem in (word, word.removesuffix("s")))
        return next((icons[stem] for stem in stems if stem in icons), None)

    @cached_property
    def _listed(self) -> tuple[str, Message] | None:
        """Finds its English name and its forms among the language's units."""
        name = english_name(self.one, self.language)
        return (name, self.language.words("units")[name]) if name else None

    @cached_property
    def _message(self) -> Message:
        listed = self._listed[1] if self._listed else {}
        listed = {"other": listed} if isinstance(listed, str) else listed
        if self.many and self.many not in texts(listed or ""):
            listed = {key: own for key, own in listed.items() if key == "gender"}
        guess = self.many or self.language.plural_of(self.one) or self.one
        plural = self.many or located(guess, place_of(self.one))
        return {"other": plural, **listed, "one": self.one, **self.forms}


def english_name(word: str, language: Language) -> str | None:
    """Finds the unit that the language has this word for, in any of its forms."""
    units = language.words("units").items()
    return next((name for name, own in units if word.lower() in map(str.lower, texts(own))), None)


def listed_singular(word: str, language: Language) -> str | None:
    """Gives the language's word for a unit that is typed in any form of it, or in English."""
    units = language.words("units")
    in_english = (name for name in units if word in (name, ENGLISH.plural_of(name)))
    name = english_name(word, language) or next(in_english, None)
    return fill(units[name], {"count": 1}, language.plurals) if name else None


def is_known_singular(word: str) -> bool:
    return any(word.lower() in icons for icons in _kinds().values())


def _kinds() -> dict[str, dict[str, str]]:
    return dict(read_data(CARD_DATA / "units.yaml"))
