"""What the terminal shows while a command works, and when something is wrong."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, TypeVar

import click

if TYPE_CHECKING:
    from generator.diagnostics import Diagnostic

T = TypeVar("T")

_LONG_WORK = 100  # steps; fewer are over before a bar could be read
_COLORS = {"error": "red", "warning": "yellow"}


def show_diagnostics(diagnostics: Iterable["Diagnostic"]) -> None:
    for diagnostic in diagnostics:
        label = click.style(diagnostic.severity, fg=_COLORS[diagnostic.severity], bold=True)
        click.echo(label + str(diagnostic).removeprefix(diagnostic.severity), err=True)


def show_progress(items: Sequence[T], label: str) -> Iterator[T]:
    hidden = len(items) < _LONG_WORK or not sys.stderr.isatty()
    with click.progressbar(items, label=label, file=sys.stderr, hidden=hidden) as bar:
        yield from bar
