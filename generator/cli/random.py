"""`dilemma-deck random`."""

from pathlib import Path
from typing import Any

import click

from generator.cli.messages import show_diagnostics
from generator.cli.options import table_options
from generator.diagnostics import counted
from generator.options import parse_options


@click.command("random")
@click.option(  # not from the environment, where the output is a folder for kits
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="A .yaml, .csv, .tsv or .xlsx file. Without it, YAML goes to standard output.",
)
@table_options("random")
def random_command(output: Path | None, **options: Any) -> None:
    """Write a random deck of dilemmas, to edit or to print."""
    from generator.building.random_decks import write_random_deck

    deck, content, warnings = write_random_deck(parse_options(**options), output)
    show_diagnostics(warnings)
    drawn = f"{counted(deck.card_count, 'dilemma')} with seed {deck.seed}"
    if output:
        click.echo(f"Wrote {output}: {drawn}.")
    else:
        click.echo(content, nl=False)
        click.echo(f"Drew {drawn}.", err=True)
