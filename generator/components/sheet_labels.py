"""The small print on every sheet: what it is, and a bar that shows whether it printed true."""

from generator.color import BLACK, WHITE
from generator.diagnostics import shorten
from generator.frame import Frame, Rect, Shape
from generator.impose.labels import SheetLabels
from generator.impose.sheets import Labeller
from generator.looks.style import Style
from generator.units import MM

_BAR = Rect(0, 0.6 * MM, 50 * MM, 1.4 * MM)
_LONGEST_TITLE = 36


def label(style: Style, text: str) -> Frame:
    return style.frame(style.box("sheet-label", text=text))


def labeller(style: Style, title: str, part: str, advice: str = "", note: str = "") -> Labeller:
    """Labels each sheet of one part. A `note` goes at the head, and `advice` at the foot."""
    say = style.phrases
    name = label(style, say("sheet.name", title=shorten(title, _LONGEST_TITLE), part=part))
    foot = scale_labels(style) + ([label(style, advice)] if advice else [])
    last = [label(style, note)] if note else []

    def labels(number: int, count: int, is_back: bool) -> SheetLabels:
        words = say("sheet.back-number" if is_back else "sheet.number", number=number, count=count)
        return SheetLabels([name, label(style, words), *last], foot)

    return labels


def scale_labels(style: Style) -> list[Frame]:
    """Draws the measuring bar, a block for every other centimetre, and the words beside it."""
    blocks = [Shape(_BAR._replace(x=x * MM, width=10 * MM).outline(), BLACK) for x in (0, 20, 40)]
    items = [Shape(_BAR.inset(0.15).outline(), WHITE, BLACK, 0.3), *blocks]
    words = label(style, style.phrases("sheet.scale"))
    return [Frame(_BAR.width, words.height, items), words]
