"""Reads a file for a press with Ghostscript and pdfium."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy
import pypdfium2
import pytest
from PIL import Image

from tests.pdfs import MM, content

PROFILE = Path("/usr/share/scribus/profiles/ISOcoated_v2_300_bas.icc")
needs_tools = pytest.mark.skipif(
    not (shutil.which("gs") and PROFILE.exists()),
    reason="needs Ghostscript and scribus-data",
)


def plates(pdf, dpi=100, pages="1-", leave_out=""):
    """Each page's four inks at each pixel, in percent, with overprinting as a press does it."""
    with TemporaryDirectory() as folder:
        command = f"gs -q -sDEVICE=tiff32nc -dOverprint=/enable -r{dpi} -sPageList={pages}".split()
        command += [f"-dFILTER{kind}" for kind in leave_out.split()]
        subprocess.run([*command, "-o", f"{folder}/%04d.tif", pdf], check=True)
        return [_percentages(path) for path in sorted(Path(folder).iterdir())]


def text_margins(pdf, bleed=0):
    """The least distance from any letter's outline to the cut, in mm, for each page of text."""
    margins = []
    with pypdfium2.PdfDocument(content(pdf)) as document:
        for page in document:
            (width, height), text = page.get_size(), page.get_textpage()
            letters = [n for n in range(text.count_chars()) if text.get_text_range(n, 1).strip()]
            boxes = map(text.get_charbox, letters)
            edges = [min(x, y, width - right, height - top) for x, y, right, top in boxes]
            margins += [min(edges) / MM - bleed] if edges else []
    return margins


def _percentages(path):
    with Image.open(path) as image:
        return numpy.asarray(image) / numpy.float32(2.55)
