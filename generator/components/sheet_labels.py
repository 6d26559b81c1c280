"""The small print on every sheet: what it is, and a bar that shows whether it printed true."""

from generator.color import BLACK, WHITE
from generator.diagnostics import shorten
from generator.frame import Frame, Rect, Shape
from generator.looks.style import Style
from generator.units import MM

_BAR = Rect(0, 0.6 * MM, 50 * MM, 1.4 * MM)
_LONGEST_TITLE = 36


def label(style: Style, text: str) -> Frame:
    return style.frame(style.box("sheet-label", text=text))


def name_label(style: Style, title: str, part: str) -> Frame:
    short = shorten(title, _LONGEST_TITLE)
    return label(style, style.phrases("sheet.name", title=short, part=part))


def scale_labels(style: Style) -> list[Frame]:
    """Draws the measuring bar, a block for every other centimetre, and the words beside it."""
    blocks = [Shape(_BAR._replace(x=x * MM, width=10 * MM).outline(), BLACK) for x in (0, 20, 40)]
    items = [Shape(_BAR.inset(0.15).outline(), WHITE, BLACK, 0.3), *blocks]
    words = label(style, style.phrases("sheet.scale"))
    return [Frame(_BAR.width, words.height, items), words]
