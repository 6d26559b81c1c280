"""Lets a message name an option or a key, so that each front door can word it for itself."""

import re
from collections.abc import Callable
from typing import NamedTuple

_MARK = "\ufdd0"  # a noncharacter, which Unicode reserves for a program's own use
_MENTION = re.compile(_MARK.join(("", "(option|key)", r"([\w.-]+)", "(.*?)", "")))


class Mention(NamedTuple):
    """An option or a key of the deck file that a message names, perhaps with a value."""

    kind: str  # "option" or "key"
    name: str  # card_size, or unit.one
    value: str = ""

    def __str__(self) -> str:
        """Words it as it is typed, on the command line or in the file."""
        if self.kind == "option":
            return f"{flag(self.name)} {self.value}".rstrip()
        name = self.name.rpartition(".")[2]
        return f"“{name}: {self.value}”" if self.value else f"“{name}”"


def option(name: str, value: object = "") -> str:
    """Names an option inside a diagnostic's message or fix, for each front door to word."""
    return _MARK.join(("", "option", name, str(value), ""))


def key(name: str, value: object = "") -> str:
    """Names a key of the deck file, as `option` does. Give its whole path, with dots."""
    return _MARK.join(("", "key", name, str(value), ""))


def flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


class Sentence(str):
    """A message as the command line words it, which remembers its mentions."""

    marked: str

    @classmethod
    def of(cls, text: str) -> str:
        if _MARK not in text:
            return text
        sentence = cls(reworded(text, str))
        sentence.marked = text
        return sentence


def marked(text: str) -> str:
    """Returns a message as it was written, with its mentions not yet worded."""
    return text.marked if isinstance(text, Sentence) else text


def reworded(text: str, word: Callable[[Mention], str]) -> str:
    return _MENTION.sub(lambda found: word(Mention(*found.groups())), marked(text))


def mentioned(text: str) -> list[Mention]:
    return [Mention(*found) for found in _MENTION.findall(marked(text))]
