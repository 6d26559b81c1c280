"""Lays boxes out with no look."""

from generator.diagnostics import Problems
from generator.layout.engine import Layout
from generator.layout.fitting import Type
from generator.text.fonts import Fonts
from generator.units import Size


def laid(box, width, height, problems=None, zoom=1):
    """Without `problems` to collect them in, any error is raised."""
    found = problems or Problems()
    frame = Layout(Type(Fonts({}), "en", found), zoom).lay_out(box, Size(width, height))
    if problems is None:
        found.raise_errors()
    return frame
