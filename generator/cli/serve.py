"""`dilemma-deck serve`."""

import click

from generator.cli.options import option


@click.command()
@click.argument("file", required=False)
@option(
    "--port", type=click.IntRange(0, 65535), default=8357, metavar="N", help="0 takes a free one."
)
@option("--no-browser", is_flag=True, help="Only print the page's address.")
def serve(file: str | None, port: int, no_browser: bool) -> None:
    """Make a game in your browser. With FILE, preview it on every save."""
    import webbrowser
    from threading import Thread

    from generator.editing.watching import WatchedFile
    from generator.web.server import listen

    server, address = listen(port, WatchedFile(file) if file else None)
    click.echo(f"The page is at {address} on this computer. Press Ctrl-C to stop.")
    if not no_browser:  # opening some browsers waits until they close
        Thread(target=webbrowser.open, args=[address], daemon=True).start()
    server.run()
