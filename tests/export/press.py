"""Reads a file for a press with Ghostscript and poppler."""

import re
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy
import pytest
from PIL import Image

from tests.pdfs import MM

PROFILE = Path("/usr/share/scribus/profiles/ISOcoated_v2_300_bas.icc")
needs_tools = pytest.mark.skipif(
    not (shutil.which("gs") and shutil.which("pdftotext") and PROFILE.exists()),
    reason="needs Ghostscript, poppler and scribus-data",
)


def plates(pdf, dpi=100, pages="1-", leave_out=""):
    """Each page's four inks at each pixel, in percent, with overprinting as a press does it."""
    with TemporaryDirectory() as folder:
        command = f"gs -q -sDEVICE=tiff32nc -dOverprint=/enable -r{dpi} -sPageList={pages}".split()
        command += [f"-dFILTER{kind}" for kind in leave_out.split()]
        subprocess.run([*command, "-o", f"{folder}/%04d.tif", pdf], check=True)
        return [_percentages(path) for path in sorted(Path(folder).iterdir())]


def text_margins(pdf, bleed):
    """The least distance from any word to the cut, in mm, for each page that has words."""
    found = subprocess.check_output(["pdftotext", "-bbox", pdf, "-"], text=True)
    margins = []
    for page in found.split("<page ")[1:]:
        width, height = map(float, re.findall(r'="([\d.]+)"', page)[:2])
        words = re.findall(r'xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)"', page)
        boxes = [tuple(map(float, word)) for word in words]
        edges = [min(x, y, width - right, height - bottom) for x, y, right, bottom in boxes]
        margins += [min(edges) / MM - bleed] if edges else []
    return margins


def _percentages(path):
    with Image.open(path) as image:
        return numpy.asarray(image) / numpy.float32(2.55)
