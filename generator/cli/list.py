"""`dilemma-deck list`."""

import click


@click.command("list")
def list_sources() -> None:
    """Show the built-in sources."""
    from generator.building.built_ins import built_in_summaries

    summaries = built_in_summaries()
    width = max(map(len, summaries))
    for name, summary in summaries.items():
        click.echo(f"{name:<{width}}  {summary}")
