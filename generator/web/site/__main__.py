"""The commands behind `make site` and `make site-lock`. They need a checkout."""

from pathlib import Path

import click

from generator.web.site import CHECKOUT, SiteError
from generator.web.site.building import build_site
from generator.web.site.downloads import update_pins

_DOWNLOADS = CHECKOUT / "output" / "site-downloads"


@click.command()
@click.argument("folder", type=Path, default=CHECKOUT / "output" / "site")
@click.option("--pin", is_flag=True, help="Only bring downloads.lock up to date.")
def main(folder: Path, pin: bool) -> None:
    """Writes the site into FOLDER, which is output/site unless given."""
    try:
        if pin:
            update_pins(_DOWNLOADS)
        else:
            files = build_site(folder, _DOWNLOADS)
            megabytes = sum(map(len, files.values())) / 1e6
            click.echo(f"Wrote {len(files)} files, {megabytes:.0f} MB in all, to {folder}.")
    except SiteError as error:
        raise click.ClickException(str(error)) from None


if __name__ == "__main__":
    main()
