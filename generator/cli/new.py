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
    """
    from generator.building.starter import write_starter

    (deck, *schema), warnings = write_starter(source, file, parse_options(**options))
    show_diagnostics(warnings)
    click.echo(f"Wrote {deck}" + "".join(f", and {path} for editors" for path in schema) + ".")
    click.echo(f"Edit it, then run: {command_line('build', deck)}")
