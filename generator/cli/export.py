"""`dilemma-deck export`."""

from pathlib import Path
from typing import Any

import click

from generator.cli.messages import show_diagnostics, show_progress
from generator.cli.options import option, table_options
from generator.options import parse_options


@click.command()
@click.argument(
    "format",
    metavar="FORMAT",
    type=click.Choice(["png", "tts", "gamecrafter", "mpc"], case_sensitive=False),
)
@click.argument("source")
@option("-o", "--output", metavar="DIR", help="By default, output/SOURCE-FORMAT.")
@table_options("export", bleed={"default": "0mm", "help": "Art past the cut, for png."})
def export(format: str, source: str, output: str | None, **options: Any) -> None:
    """Write the cards as pictures, for a print service or a virtual table.

    FORMAT is png (a file a card), tts (Tabletop Simulator), gamecrafter (The Game Crafter) or
    mpc (MakePlayingCards).
    """
    from generator.export.exporting import export_source

    chosen = parse_options(**options)
    done = export_source(format, source, Path(output) if output else None, chosen, show_progress)
    show_diagnostics(done.warnings)
    click.echo(f"Wrote {click.style(done.title, bold=True)} to {done.folder}")
    for note in done.notes:
        click.echo(f"  {note}")
