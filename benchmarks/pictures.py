"""Times a kit whose cards each have a 12-megapixel PNG, beside Pillow merely decoding them.

What the pictures add is the kit's time, less that of the same kit with icons. Needs Linux or macOS.
"""

import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click
from run import timed
from workload import deck_yaml

# Each runs in a process of its own, so that this one's memory is counted in no peak.
_PAINT = """
from PIL import Image, ImageChops
import sys
size = (4000, 3000)
shapes = Image.effect_mandelbrot((400, 300), (-2, -1, 1, 1), 40).resize(size)
sky = Image.linear_gradient("L").resize(size)
grain = Image.effect_noise((1000, 750), 30).resize(size, Image.Resampling.BICUBIC)
picture = Image.merge("RGB", (shapes, sky, grain))
for number in range(int(sys.argv[1])):
    ImageChops.offset(picture, 30 * number, 0).save(f"{number}.png", compress_level=1)
"""
_DECODE = """
from PIL import Image
import sys
for number in range(int(sys.argv[1])):
    with Image.open(f"{number}.png") as image:
        image.load()
"""


def write_decks(count: int, folder: Path) -> None:
    lines = deck_yaml(count).splitlines()
    (folder / "icons.yaml").write_text("\n".join(lines), encoding="utf-8")
    images = (f"    image: {number}.png" for number in range(count))
    lines = [next(images) if "icon:" in line else line for line in lines]
    (folder / "pictures.yaml").write_text("\n".join(lines), encoding="utf-8")


@click.command(help=__doc__)
@click.option("--count", default=100, show_default=True, type=click.IntRange(1))
@click.option("--rounds", default=3, show_default=True, type=click.IntRange(1))
def main(count: int, rounds: int) -> None:
    build = [sys.executable, "-m", "generator", "build"]
    commands = [
        [sys.executable, "-c", _DECODE, str(count)],
        [*build, "icons.yaml"],
        [*build, "pictures.yaml"],
    ]
    with TemporaryDirectory() as folder:
        timed([sys.executable, "-c", _PAINT, str(count)], folder)
        write_decks(count, Path(folder))
        runs = [[timed(command, folder) for command in commands] for _ in range(rounds)]
    decoding, icons, pictures = (median(t.seconds for t in own) for own in zip(*runs, strict=True))
    added, peak = pictures - icons, max(run[-1].megabytes for run in runs)
    click.echo(
        f"{count} pictures add {added:.1f} s, which is {added / decoding:.2f}× the "
        f"{decoding:.1f} s of decoding them (target 2×). Peak memory: {peak:.0f} MB (target 500)."
    )


if __name__ == "__main__":
    main()
