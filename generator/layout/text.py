"""Setting text in a space: it wraps, then shrinks, and past that it is reported, never clipped."""

from dataclasses import dataclass
from math import inf
from typing import Literal, NamedTuple

from generator.color import Color
from generator.diagnostics import Problems, place_of, shorten
from generator.frame import GlyphRun, Item, Rect
from generator.layout.shapes import icon
from generator.text.fonts import Font
from generator.text.paragraph import Breaking, Line, Paragraph, Span

Align = Literal["left", "center", "right"]
VerticalAlign = Literal["top", "middle", "bottom"]

_SHARE = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
_SIZE_STEP = 0.5


@dataclass(frozen=True, slots=True)
class Type:
    """A font at a size and in a colour, which may shrink as far as `smallest`."""

    font: Font
    size: float
    color: Color
    smallest: float
    leading: float
    problems: Problems

    def within(
        self, text: str, box: Rect, align: Align = "left", vertical: VerticalAlign = "middle"
    ) -> list[Item]:
        """As many lines as the box holds."""
        block = self.fit(text, box.width, box.height, even=align == "center")
        return block.items(box.x, box.y + (box.height - block.height) * _SHARE[vertical], align)

    def line(
        self, text: str, x: float, middle: float, width: float = inf, align: Align = "left"
    ) -> list[Item]:
        """One line that starts, centres or ends at `x`, its capitals centred on `middle`."""
        self._checked(text)
        line = self._line(text.replace("\n", " "))
        ems = line.width
        size = self.size
        if ems * size > width:
            size = max(self.smallest, width / ems // _SIZE_STEP * _SIZE_STEP)
            if ems * size > width:
                self._report_too_long(text, ems * size / width)
        baseline = middle + self.font.face.cap_height * size / 2
        return self.set_line(line, x - ems * size * _SHARE[align], baseline, size)

    def fit(self, text: str, width: float, height: float = inf, even: bool = False) -> "Block":
        """The largest setting that fits. With `even`, lines get about the same length."""
        block = self.try_fit(text, width, height, even)
        if block.overflow > 1:
            self._report_too_long(text, block.overflow)
        return block

    def try_fit(self, text: str, width: float, height: float = inf, even: bool = False) -> "Block":
        """As `fit`, but the caller deals with any overflow."""
        paragraph = self._checked(text)
        widest = paragraph.widest_piece(Breaking.WORDS)
        width, height, size = max(width, 1), max(height, 1), self.size
        while True:
            count = paragraph.line_count(width / size, Breaking.WORDS)
            needed = size * (1 + (count - 1) * self.leading)
            overflow = max(needed / height, widest * size / width)
            if overflow <= 1 or size <= self.smallest:
                break
            size = max(self.smallest, size - _SIZE_STEP)
        lines = paragraph.lines(width / size, Breaking.WORDS, even)
        return Block(self, lines, size, width, needed, overflow)

    def width(self, text: str) -> float:
        """Of one line at full size."""
        return self._line(text).width * self.size

    def set_line(self, text: str | Line, x: float, baseline: float, size: float) -> list[Item]:
        """Checked text as runs of each face, with emoji as icons."""
        items: list[Item] = []
        for left, ems, _, content in (self._line(text) if isinstance(text, str) else text).runs:
            if isinstance(content, str):
                middle = baseline - self.font.face.cap_height * size / 2
                center = x + (left + ems / 2) * size
                items.append(icon(content, center, middle, size * 0.9, self.color))
            else:
                items.append(GlyphRun(x + left * size, baseline, content, size, self.color))
        return items

    def _line(self, text: str) -> Line:
        return Paragraph([Span(text, self.font)]).lines(inf, Breaking.WORDS)[0]

    def _checked(self, text: str) -> Paragraph:
        paragraph = Paragraph([Span(text, self.font)])
        paragraph.report(self.problems)
        return paragraph

    def _report_too_long(self, text: str, overflow: float) -> None:
        excess = max(1, round(len(text) * (1 - 1 / overflow)))
        self.problems.error_once(
            "fit",
            place_of(text),
            f"“{shorten(text)}” does not fit, even at {self.smallest:g} pt.",
            f"Cut about {excess} of its {len(text)} characters, break up any very long word, "
            "or use a larger --card-size.",
        )


class Block(NamedTuple):
    """Wrapped lines, ready to be put somewhere."""

    type: Type
    lines: list[Line]
    size: float
    width: float
    height: float
    overflow: float  # the space needed over the space given: above 1, it does not fit

    def items(self, x: float, y: float, align: Align = "left") -> list[Item]:
        font, size = self.type.font, self.size
        baseline = y + size * (1 + font.face.cap_height) / 2
        items: list[Item] = []
        for line in self.lines:
            slack = 0 if align == "left" else self.width - line.width * size
            items += self.type.set_line(line, x + slack * _SHARE[align], baseline, size)
            baseline += size * self.type.leading
        return items
