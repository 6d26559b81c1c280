"""`dilemma-deck export`."""

from pathlib import Path
from typing import Any

import click

from generator.cli import options as shared
from generator.cli.messages import show_diagnostics, show_progress


@click.command()
@click.argument(
    "format",
    metavar="FORMAT",
    type=click.Choice(["png", "tts", "gamecrafter", "mpc"], case_sensitive=False),
)
@click.argument("source")
@shared.option("-o", "--output", metavar="DIR", help="By default, output/SOURCE-FORMAT.")
@shared.option("--dpi", type=int, default=300, metavar="N", help="Pixels to the inch, for png.")
@shared.option("--bleed", default="0mm", metavar="LENGTH", help="Art past the cut, for png.")
@shared.card_size
@shared.ink
@shared.players
@shared.select
@shared.blanks
@shared.variant
@shared.draw_options
def export(format: str, source: str, output: str | None, dpi: int, **options: Any) -> None:
    """Write the cards as pictures, for a print service or a virtual table.

    FORMAT is png (a file a card), tts (Tabletop Simulator), gamecrafter (The Game Crafter) or
    mpc (MakePlayingCards).
    """
    from generator.building.options import parse_options_and_draw
    from generator.export.exporting import export_source

    chosen = parse_options_and_draw(**options)
    done = export_source(
        format, source, Path(output) if output else None, chosen, dpi, show_progress
    )
    show_diagnostics(done.warnings)
    click.echo(f"Wrote {click.style(done.title, bold=True)} to {done.folder}")
    for note in done.notes:
        click.echo(f"  {note}")
