"""A simulated printer drifts; the sheet is read against the light; the cards then line up."""

import re
from typing import NamedTuple

import numpy as np
import pytest
from PIL import ImageChops, ImageOps

from generator.building.assemble import render
from generator.building.calibration import calibration_sheet
from generator.options import parse_options
from generator.text.phrases import Phrases
from tests import pdfs
from tests.kits import files, write_deck
from tests.pdfs import MM

PIXELS = 8  # to the millimetre


class Printer(NamedTuple):
    """Takes paper short edge first, and turns a landscape page to suit."""

    edge: str  # that the sheet turns over on
    drift: tuple[float, float]  # of the second side, in mm across and along the paper path
    turn: int = 90

    def behind(self, back):
        """The back page as it shows through, to someone who reads the front page."""
        turn = self.turn if back.width > back.height else 0
        fed = back.convert("L").rotate(turn, expand=True)
        printed = ImageChops.offset(fed, *(round(mm * PIXELS) for mm in self.drift))
        turned_over = ImageOps.mirror if self.edge == "long" else ImageOps.flip
        return turned_over(printed).rotate(-turn, expand=True)


def images(pdf):
    return pdfs.images(pdf, PIXELS * 25.4)


def sheet(**options):
    return render(calibration_sheet(parse_options(**options), Phrases()))


def read_sheet(pdf, printer):
    """What a person would: the ring that has the dot, and the number by each dash on a line."""
    front = pdfs.pages(pdf)[0]
    dark = np.asarray(printer.behind(images(pdf)[1])) < 128
    rings = [c for c in front.curves if c["width"] > 40 and abs(c["width"] - c["height"]) < 0.1]
    [ring] = [r for r in rings if dark[window(r["x0"], r["top"], r["x1"], r["bottom"])].any()]
    column = front.crop((ring["x0"] - 10, 0, ring["x1"] + 10, ring["top"])).extract_text()
    edge = re.findall("(Long|Short) edge", column)[-1].lower()
    dashes = [line for line in front.lines if is_dash(line)]
    upright = [dash for dash in dashes if dash["width"] == 0]
    level = [dash for dash in dashes if dash["height"] == 0]
    return edge, [read_scale(front, upright, dark, 0), read_scale(front, level, dark, 1)]


def is_dash(line):
    """By its proportions, because a small sheet is scaled."""
    length = line["width"] + line["height"]
    return not any(line["stroking_color"]) and abs(length / line["linewidth"] - 8) < 0.2


def window(left, top, right, bottom):
    return np.s_[pixel(top) : pixel(bottom), pixel(left) : pixel(right)]


def pixel(points):
    return round(points / MM * PIXELS)


def read_scale(front, dashes, dark, axis):
    near, far, start, end = [("x0", "x1", "top", "bottom"), ("top", "bottom", "x0", "x1")][axis]
    first = min(dash[near] for dash in dashes) - 2 * MM
    last = max(dash[near] for dash in dashes) + 2 * MM
    across = (dark.T if axis else dark)[pixel(dashes[len(dashes) // 2][start])]
    [found] = np.nonzero(across[pixel(first) : pixel(last)])
    if not len(found):
        return None
    line = (pixel(first) + found.mean() + 0.5) / PIXELS * MM
    dash = min(dashes, key=lambda dash: abs(dash[near] - line))
    middle = (dash[start] + dash[end]) / 2
    label = [
        c["text"]
        for c in front.chars
        if last < c[far] < last + 10 * MM and abs((c[start] + c[end]) / 2 - middle) < 1.6 * MM
    ]
    return float("".join(label))


def misregistration(deck, printer, **options):
    """In mm, between a card and its back, both of which are magenta out to their bleed."""
    kit = files(deck, select="1", only=("cards", "backs"), **options)
    front, back = [magenta(image) for pdf in kit.values() for image in images(pdf)]
    edges = zip(front.getbbox(), printer.behind(back).getbbox(), strict=True)
    return max(abs(a - b) for a, b in edges) / PIXELS


def magenta(image):
    red, green, _ = image.split()
    return ImageChops.subtract(red, green).point(lambda level: 255 * (level > 200))


@pytest.mark.parametrize(
    ("options", "printer"),
    [
        ({"duplex": "long-edge"}, Printer("long", (1.5, -3))),
        ({"duplex": "short-edge"}, Printer("short", (-4, 0.5), turn=-90)),
        ({"duplex": "long-edge", "layout": "tight"}, Printer("long", (-2, -3.5))),
        ({"duplex": "short-edge", "layout": "tight"}, Printer("short", (2.5, 1))),
        ({"paper": "letter"}, Printer("short", (1, 4.5))),
        ({"paper": "148x210mm", "layout": "tight"}, Printer("long", (3, -1.5))),
    ],
)
def test_the_value_read_off_cancels_the_drift_and_a_second_sheet_confirms_it(
    tmp_path, options, printer
):
    deck = write_deck(tmp_path, colors={"edge": "#ff00ff", "accent": "#ff00ff"})
    edge, reading = read_sheet(sheet(**options), printer)
    assert edge == printer.edge
    assert sorted(map(abs, reading)) == sorted(map(abs, printer.drift))
    offset = "{:g},{:g}".format(*reading)
    assert misregistration(deck, printer, back_offset=offset, **options) < 0.25
    assert read_sheet(sheet(back_offset=offset, **options), printer) == (edge, reading)


@pytest.mark.parametrize("layout", ["bleed", "tight"])
def test_the_wrong_flip_is_named_and_gives_no_reading(layout):
    pdf = sheet(duplex="long-edge", layout=layout)
    assert read_sheet(pdf, Printer("short", (1, 2))) == ("short", [None, None])
    assert "--duplex short-edge" in pdfs.page_texts(pdf)[0]


def test_the_command_writes_into_a_folder_or_to_a_file(run, tmp_path):
    assert run("calibrate", "--back-offset", "-1.5,2").exit_code == 0
    assert "flip on the long edge" in run("calibrate", "--duplex=long-edge", "-o", "a.pdf").stdout
    for name in ("output/calibration.pdf", "a.pdf"):
        assert len(pdfs.pages(tmp_path / name)) == 2


@pytest.mark.parametrize(
    ("option", "message"),
    [("--layout=fold", "no two-sided sheets"), ("--paper=100x150mm", "cannot fit on 100 × 150 mm")],
)
def test_what_cannot_be_calibrated_is_refused(run, option, message):
    result = run("calibrate", option)
    assert result.exit_code == 1 and message in result.stderr
