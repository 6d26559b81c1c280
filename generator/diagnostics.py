"""What is wrong with the user's input, where it is, and how to mend it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

LONGEST_EXCERPT = 110
MOST_SHOWN = 20
_PARTICULARS = re.compile(r"“[^”]*”|[\d.,]+")  # what differs between messages of one kind
_MARK = "\ufdd0"  # a noncharacter, which Unicode reserves for a program's own use
_MENTION = re.compile(_MARK.join(("", "(option|key)", r"([\w.-]+)", "(.*?)", "")))


@dataclass(frozen=True, eq=False)
class Source:
    """A file as the user named it, with its lines for quoting."""

    name: str
    lines: Sequence[str] = field(default=(), repr=False)


class Place(NamedTuple):
    source: Source | None = None
    line: int = 0  # from 1; 0 is the file as a whole
    subject: str = ""  # card “The Shared Fridge”
    path: tuple[str | int, ...] = ()  # ("dilemmas", 2, "story"), for editors
    cell: str = ""  # sheet “Cards”, row 4, column C; shown in place of the line

    def __str__(self) -> str:
        if self.source is None:
            return ""
        if self.cell:
            return f"{self.source.name}, {self.cell}"
        return f"{self.source.name}, line {self.line}" if self.line else self.source.name

    @property
    def excerpt(self) -> str:
        if self.source is None or not 0 < self.line <= len(self.source.lines):
            return ""
        return shorten(self.source.lines[self.line - 1].strip(), LONGEST_EXCERPT)


NOWHERE = Place()


class Located(str):
    """Text that remembers where it was typed, so that any later stage can point there."""

    place: Place


def located(text: str, place: Place) -> Located:
    result = Located(text)
    result.place = place
    return result


def place_of(text: str, otherwise: Place = NOWHERE) -> Place:
    return text.place if isinstance(text, Located) else otherwise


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


class _Sentence(str):
    """A message as the command line words it, which remembers its mentions."""

    marked: str

    @classmethod
    def of(cls, text: str) -> str:
        if _MARK not in text:
            return text
        sentence = cls(_worded(text, str))
        sentence.marked = text
        return sentence


def _worded(text: str, word: Callable[[Mention], str]) -> str:
    marked = text.marked if isinstance(text, _Sentence) else text
    return _MENTION.sub(lambda found: word(Mention(*found.groups())), marked)


@dataclass(frozen=True)
class Diagnostic:
    """One problem. `message` and `fix` are whole sentences."""

    severity: Literal["error", "warning"]
    message: str
    fix: str = ""
    place: Place = NOWHERE

    def __post_init__(self) -> None:
        object.__setattr__(self, "message", _Sentence.of(self.message))
        object.__setattr__(self, "fix", _Sentence.of(self.fix))

    def worded(self, word: Callable[[Mention], str]) -> "Diagnostic":
        """Returns a copy that names options and keys as `word` does."""
        return replace(self, message=_worded(self.message, word), fix=_worded(self.fix, word))

    def mentions(self, name: str) -> bool:
        """Says whether the fix names this option or key."""
        marked = self.fix.marked if isinstance(self.fix, _Sentence) else ""
        return any(found[2] == name for found in _MENTION.finditer(marked))

    @property
    def file(self) -> str | None:
        return self.place.source.name if self.place.source else None

    @property
    def line(self) -> int | None:
        return self.place.line or None

    def __str__(self) -> str:
        parts = (self.severity, str(self.place), self.place.subject, self.message)
        headline = ": ".join(part for part in parts if part)
        if excerpt := self.place.excerpt:
            lines = [headline, f"  {self.place.line} | {excerpt}", self.fix and f"  {self.fix}"]
        else:
            lines = [f"{headline} {self.fix}".rstrip()]
        return "\n".join(_printable(line) for line in lines if line)


def abridged(diagnostics: Sequence[Diagnostic]) -> tuple[list[Diagnostic], str]:
    """Picks those to show from a flood, and counts the rest in a sentence.

    The first of each kind is picked before the second of any, so that one kind hides no other.
    """
    seen: Counter[str] = Counter()
    ranks = []
    for found in diagnostics:
        kind = _PARTICULARS.sub("", found.message)
        seen[kind] += 1
        ranks.append((seen[kind], found.severity != "error"))
    order = sorted(range(len(ranks)), key=ranks.__getitem__)
    shown = [diagnostics[index] for index in sorted(order[:MOST_SHOWN])]
    left = Counter(diagnostics[index].severity for index in order[MOST_SHOWN:])
    rest = " and ".join(counted(left[severity], f"more {severity}") for severity in sorted(left))
    return shown, rest and f"Not shown: {rest}. Mend these, and run it again."


class DeckError(Exception):
    """Bad input or a failed write. `diagnostics` holds everything found, warnings included."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        shown, rest = abridged(self.diagnostics)
        return "\n".join([*map(str, shown), *([rest] if rest else [])])


class OptionError(DeckError):
    """A value that its option does not take, whatever the deck."""

    def __init__(self, name: str, message: str) -> None:
        super().__init__([Diagnostic("error", f"{option(name)}: {message}")])
        self.option, self.message = name, message


def failure(message: str, fix: str = "", place: Place = NOWHERE) -> DeckError:
    """Makes the exception for a single problem that ends the work."""
    return DeckError([Diagnostic("error", message, fix, place)])


class Problems:
    """Collects diagnostics, so that one run reports them all, each once."""

    def __init__(self) -> None:
        self._found: dict[Diagnostic, None] = {}
        self._topics: set[tuple[Place, str]] = set()

    def error(self, place: Place, message: str, fix: str = "") -> None:
        self._found[Diagnostic("error", message, fix, place)] = None

    def error_once(self, topic: str, place: Place, message: str, fix: str) -> None:
        """Reports one error for a user's text that is printed, and fails, in many places."""
        if place == NOWHERE or (place, topic) not in self._topics:
            self._topics.add((place, topic))
            self.error(place, message, fix)

    def warn(self, place: Place, message: str, fix: str = "") -> None:
        self._found[Diagnostic("warning", message, fix, place)] = None

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        self._found.update(dict.fromkeys(diagnostics))

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        return tuple(sorted(self._found, key=lambda found: found.place.line))

    def raise_errors(self) -> None:
        if any(found.severity == "error" for found in self._found):
            raise DeckError(self.diagnostics)


def did_you_mean(word: str, choices: Iterable[str], most_listed: int = 20) -> str:
    """Suggests the choice nearest to an unknown name, or lists them all if they are few."""
    from difflib import get_close_matches

    by_lower_case = {choice.lower(): choice for choice in choices}
    if near := get_close_matches(word.lower()[:80], by_lower_case, n=1, cutoff=0.7):
        return f"Did you mean “{by_lower_case[near[0]]}”?"
    if 0 < len(by_lower_case) <= most_listed:
        return f"Use one of: {', '.join(by_lower_case.values())}."
    return ""


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def shorten(text: str, longest: int = 40) -> str:
    if len(text) <= longest:
        return text
    short = text[: longest - 1] + "…"
    return located(short, text.place) if isinstance(text, Located) else short


def _printable(line: str) -> str:
    """Keeps a file's control characters away from the terminal."""
    visible = (c for c in line if unicodedata.category(c) != "Cf")  # such as joiners
    return "".join(c if c.isprintable() else " " if c.isspace() else "\ufffd" for c in visible)
