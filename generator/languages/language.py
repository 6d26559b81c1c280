"""A language: a tree of words, from a folder of card_data/languages or from a user's file.

English is the original. Its words are in card_data/phrases and in the built-in sources themselves.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Protocol

from generator.languages.plurals import ENGLISH_PLURALS, Plurals, cldr_plurals, stated_plurals
from generator.resources import CARD_DATA, read_data

FOLDER = CARD_DATA / "languages"
PHRASES = CARD_DATA / "phrases"
GUESSING_KEYS = ("plural-endings", "plural-before", "singular-endings")

Words = Mapping[str, Any]


class NamedFile(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def path(self) -> Path: ...


@dataclass(frozen=True)
class Language:
    code: str  # such as `de` or `pt-BR`
    file: NamedFile | None = None  # None for one that ships with the program
    file_words: Words = field(default_factory=dict, compare=False, repr=False)
    _parts: dict[tuple[str, ...], Words] = field(
        default_factory=dict, init=False, compare=False, repr=False
    )

    def __str__(self) -> str:
        """As the key `language` names it."""
        return self.file.name if self.file else self.code

    @property
    def is_original(self) -> bool:
        return self.code == "en" and not self.file

    @property
    def name(self) -> str:
        """What its speakers call it."""
        return str(self._settings.get("name") or self.code)

    def words(self, *path: str) -> Words:
        """Returns one part of the tree, such as `units`, or `phrases` and a group's name."""
        if path not in self._parts:
            self._parts[path] = self._part(path)
        return self._parts[path]

    def _part(self, path: tuple[str, ...]) -> Words:
        if self.file:
            found = self.file_words
            for key in path:
                found = found.get(key, {})
            return found
        if self.is_original and path[0] == "phrases":
            file = PHRASES / f"{path[1]}.yaml"
        else:
            file = FOLDER.joinpath(self.code, *path).with_suffix(".yaml")
        return (read_data(file) if file.exists() else None) or {}

    @cached_property
    def plurals(self) -> Plurals:
        if rules := self._settings.get("plural-rules"):
            return stated_plurals(rules)
        return (cldr_plurals(self.code) if self.file else None) or ENGLISH_PLURALS

    @property
    def plural_guesses(self) -> Words:
        """Returns the settings by which the plural of a user's unit is guessed."""
        return {key: self._settings[key] for key in GUESSING_KEYS if self._settings.get(key)}

    def plural_of(self, noun: str) -> str | None:
        """Guesses from the longest of the endings that the language lists, if any fits."""
        head, rest = self._head_of(noun)
        endings = self._settings.get("plural-endings", {})
        added = (own for own, plural in endings.items() if plural.startswith(own))
        fitting = [*filter(head.endswith, endings), *filter(head.lower().endswith, added)]
        if (ending := max(fitting, key=len, default=None)) is None:
            return None
        if (plural := endings[ending]).startswith(ending):
            return f"{head}{plural.removeprefix(ending)}{rest}"
        return f"{head[: len(head) - len(ending)]}{plural}{rest}"

    def singulars_of(self, noun: str) -> list[str]:
        """Lists the nouns whose plural this would be, the longest first."""
        head, rest = self._head_of(noun)
        if head.endswith(tuple(self._settings.get("singular-endings", ()))):
            return []
        stems = {
            head.removesuffix(plural) + ending
            for ending, plural in self._settings.get("plural-endings", {}).items()
            if head.endswith(plural)
        }
        guesses = [stem + rest for stem in sorted(stems - {"", head}, key=lambda s: (-len(s), s))]
        return [guess for guess in guesses if self.plural_of(guess) == noun]

    def head_word(self, noun: str) -> str:
        """Returns the part that takes the plural: `glass` in `glass of wine`."""
        return self._head_of(noun)[0]

    def _head_of(self, noun: str) -> tuple[str, str]:
        links = self._settings.get("plural-before", ())
        places = (noun.find(f" {link} " if link[-1].isalpha() else f" {link}") for link in links)
        end = min((place for place in places if place > 0), default=len(noun))
        return noun[:end], noun[end:]

    @cached_property
    def _settings(self) -> Words:
        return self.file_words if self.file else self.words("language")


ENGLISH = Language("en")


@cache
def shipped_languages() -> dict[str, Language]:
    codes = sorted(file.parent.name for file in FOLDER.glob("*/language.yaml"))
    return {"en": ENGLISH} | {code: Language(code) for code in codes if code != "en"}
