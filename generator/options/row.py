"""One row of the table of options."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Option:
    label: str  # of its control on the page
    default: Any  # as a user would give it
    parse: Callable[[Any], Any]  # raises ValueError with a message for the user
    commands: tuple[str, ...]  # those that take it
    metavar: str
    help: str
    kind: type = str  # str, int, bool for a flag, or list for one that can be repeated
    choices: Mapping[str, str] = field(default_factory=dict)  # for a menu: value, then label


def row(
    label: str,
    default: Any,
    parse: Callable[[Any], T],
    commands: tuple[str, ...],
    metavar: str,
    help: str,
    kind: type = str,
    choices: Mapping[str, str] | None = None,
) -> T:
    """Declares a field of `Options`. Its value is what `parse` makes of the user's words."""
    option = Option(label, default, parse, commands, metavar, help, kind, choices or {})
    return field(default=parse(default), metadata={"option": option})
