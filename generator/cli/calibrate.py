"""`dilemma-deck calibrate`."""

from pathlib import Path
from typing import Any

import click

from generator.cli.messages import show_diagnostics
from generator.cli.options import option, table_options
from generator.options import parse_options


@click.command()
@option(
    "-o", "--output", default="output", metavar="PATH", help="A folder, or a file ending in .pdf."
)
@table_options("calibrate", layout={"help": "bleed or tight."})
def calibrate(output: str, **options: Any) -> None:
    """Write a two-sided sheet that reads off --back-offset.

    Give the options that you will give to build: they decide which way round the sheets are.
    """
    from generator.building.calibration import write_calibration

    path, advice, warnings = write_calibration(Path(output), parse_options(**options))
    show_diagnostics(warnings)
    click.echo(f"Wrote {path}")
    click.echo(f"  Print it on plain paper at 100%: {advice}.")
    click.echo("  Then hold it against a window, and follow the steps on it.")
