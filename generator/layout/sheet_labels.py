"""The small print on every sheet: what it is, and a bar that shows whether it printed true."""

from generator.color import BLACK, WHITE
from generator.diagnostics import shorten
from generator.frame import Frame, Rect, Shape
from generator.layout.style import Style
from generator.units import MM

_HEIGHT = 2.6 * MM
_BAR_CENTIMETRES = 5
_LONGEST_TITLE = 36


def label(style: Style, text: str) -> Frame:
    words = style.type("label", 7)
    return Frame(words.width(text), _HEIGHT, words.line(text, 0, _HEIGHT / 2 - 0.5))


def name_label(style: Style, title: str, part: str) -> Frame:
    short = shorten(title, _LONGEST_TITLE)
    return label(style, style.phrases("sheet.name", title=short, part=part))


def scale_labels(style: Style) -> list[Frame]:
    """The measuring bar, and the words that go with it."""
    bar = Rect(0, 0.6 * MM, _BAR_CENTIMETRES * 10 * MM, 1.4 * MM)
    blocks = [
        Shape(bar._replace(x=start * 10 * MM, width=10 * MM).outline(), BLACK)
        for start in range(0, _BAR_CENTIMETRES, 2)
    ]
    items = [Shape(bar.inset(0.15).outline(), WHITE, BLACK, 0.3), *blocks]
    words = label(style, style.phrases("sheet.scale"))
    return [Frame(bar.width, _HEIGHT, items, shared=True), words]
