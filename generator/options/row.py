"""One row of the table of options."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Option:
    default: Any  # as a user would give it
    parse: Callable[[Any], Any]  # raises ValueError with a message for the user
    commands: tuple[str, ...]  # those that take it
    metavar: str
    help: str
    kind: type = str  # str, int, bool for a flag, or list for one that can be repeated
    choices: tuple[str, ...] = ()  # for a menu on the page, whose words are in page.yaml


def row(
    default: Any,
    parse: Callable[[Any], T],
    commands: tuple[str, ...],
    metavar: str,
    help: str,
    kind: type = str,
    choices: Iterable[str] = (),
) -> T:
    """Declares a field of `Options`. Its value is what `parse` makes of the user's words."""
    option = Option(default, parse, commands, metavar, help, kind, tuple(choices))
    return field(default=parse(default), metadata={"option": option})
