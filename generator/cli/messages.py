"""What the terminal shows while a command works, and when something is wrong."""

import sys
from collections.abc import Iterator, Sequence
from typing import TypeVar

import click

from generator.diagnostics import Diagnostic, abridged

T = TypeVar("T")

_LONG_WORK = 100  # steps; fewer are over before a bar could be read
_COLORS = {"error": "red", "warning": "yellow"}


def show_diagnostics(diagnostics: Sequence[Diagnostic]) -> None:
    shown, rest = abridged(diagnostics)
    for diagnostic in shown:
        label = click.style(diagnostic.severity, fg=_COLORS[diagnostic.severity], bold=True)
        click.echo(label + str(diagnostic).removeprefix(diagnostic.severity), err=True)
    if rest:
        click.echo(rest, err=True)


def show_progress(items: Sequence[T], label: str) -> Iterator[T]:
    hidden = len(items) < _LONG_WORK or not sys.stderr.isatty()
    with click.progressbar(items, label=label, file=sys.stderr, hidden=hidden) as bar:
        yield from bar
