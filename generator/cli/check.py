"""`dilemma-deck check`."""

from typing import Any

import click

from generator.cli.messages import show_diagnostics
from generator.cli.options import draw_options, kit_options


@click.command()
@click.argument("source")
@kit_options
@draw_options
def check(source: str, **options: Any) -> None:
    """Report every problem that build would meet. Writes nothing."""
    from generator.building.job import counted
    from generator.building.kits import check_source
    from generator.building.options import parse_options_and_draw

    diagnostics = check_source(source, parse_options_and_draw(**options))
    show_diagnostics(diagnostics)
    errors = sum(diagnostic.severity == "error" for diagnostic in diagnostics)
    warnings = len(diagnostics) - errors
    click.echo(f"{source}: {counted(errors, 'error')}, {counted(warnings, 'warning')}.")
    if errors:
        raise click.exceptions.Exit(1)
