"""`dilemma-deck new`."""

from pathlib import Path
from typing import Any

import click

from generator.cli.messages import show_diagnostics
from generator.cli.options import table_options
from generator.options import parse_options
from generator.shell import command_line


@click.command()
@click.argument("source")
@click.argument("file", type=click.Path(path_type=Path))
@table_options("new")
def new(source: str, file: Path, **options: Any) -> None:
    """Copy a source to FILE, to edit. Never overwrites.

    FILE's ending chooses the format: .yaml (with comments), .csv, .tsv or .xlsx.
    The source “look” writes a whole look: its colours, fonts, emblems and templates.
    The source “language” writes every phrase, to translate.
    """
    if source.lower() == "language":
        _new_language(file, parse_options(**options).language)
        return
    if source.lower() == "look":
        _new_look(file, parse_options(**options).look)
        return
    from generator.building.starter import write_starter

    (deck, *schema), warnings = write_starter(source, file, parse_options(**options))
    show_diagnostics(warnings)
    _say_written(deck, schema, command_line("build", deck))


def _new_look(file: Path, name: str | None) -> None:
    from generator.building.new_look import write_look

    (look, *schema), warnings = write_look(file, name)
    show_diagnostics(warnings)
    _say_written(look, schema, command_line("build", "jailbreak", "--look", look))


def _new_language(file: Path, chosen: str | None) -> None:
    from generator.building.language_starter import write_language

    (language, *schema), warnings = write_language(file, chosen)
    show_diagnostics(warnings)
    table = command_line("build", "drinking", "--only", "table", "--language", language)
    _say_written(language, schema, table)


def _say_written(file: Path, schema: list[Path], command: str) -> None:
    click.echo(f"Wrote {file}" + "".join(f", and {path} for editors" for path in schema) + ".")
    click.echo(f"Edit it, then run: {command}")
