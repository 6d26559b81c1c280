"""Setting text in a space: it wraps, then shrinks, and past that it is reported, never clipped."""

from dataclasses import dataclass
from math import inf
from typing import Literal, NamedTuple

from generator.diagnostics import Problems, place_of, shorten
from generator.frame import Color, Item, Rect, Text
from generator.layout.shapes import icon
from generator.text.fonts import Font
from generator.text.scripts import describe, normalized, why_unsettable
from generator.text.wrap import Paragraph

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
        plain = self._checked(text).replace("\n", " ")
        ems = self.font.width(plain)
        size = self.size
        if ems * size > width:
            size = max(self.smallest, width / ems // _SIZE_STEP * _SIZE_STEP)
            if ems * size > width:
                self._report_too_long(text, ems * size / width)
        baseline = middle + self.font.face.cap_height * size / 2
        return self.set_line(plain, x - ems * size * _SHARE[align], baseline, size)

    def fit(self, text: str, width: float, height: float = inf, even: bool = False) -> "Block":
        """The largest setting that fits. With `even`, lines get about the same length."""
        block = self.try_fit(text, width, height, even)
        if block.overflow > 1:
            self._report_too_long(text, block.overflow)
        return block

    def try_fit(self, text: str, width: float, height: float = inf, even: bool = False) -> "Block":
        """As `fit`, but the caller deals with any overflow."""
        paragraphs = [Paragraph(part, self.font) for part in self._checked(text).split("\n")]
        widest = max(paragraph.widest_word for paragraph in paragraphs)
        width, height, size = max(width, 1), max(height, 1), self.size
        while True:
            count = sum(len(paragraph.breaks(width / size)) for paragraph in paragraphs)
            needed = size * (1 + (count - 1) * self.leading)
            overflow = max(needed / height, widest * size / width)
            if overflow <= 1 or size <= self.smallest:
                break
            size = max(self.smallest, size - _SIZE_STEP)
        lines = [line for paragraph in paragraphs for line in paragraph.lines(width / size, even)]
        return Block(self, lines, size, width, needed, overflow)

    def width(self, text: str) -> float:
        """Of one line at full size."""
        return self.font.width(normalized(text)) * self.size

    def set_line(self, text: str, x: float, baseline: float, size: float) -> list[Item]:
        """Checked text as runs of each face, with emoji as icons."""
        if self.font.face.characters.issuperset(text):
            return [Text(x, baseline, text, self.font.face, size, self.color)] if text else []
        items: list[Item] = []
        for face, run, ems in self.font.runs(text):
            if face:
                items.append(Text(x, baseline, run, face, size, self.color))
            else:
                middle = baseline - self.font.face.cap_height * size / 2
                items.append(icon(run, x + ems * size / 2, middle, size * 0.9, self.color))
            x += ems * size
        return items

    def _checked(self, text: str) -> str:
        if text.isascii() and self.font.face.characters.issuperset(text):
            return text
        plain = normalized(text)
        if reason := why_unsettable(plain):
            self.problems.error_once(
                "script",
                place_of(text),
                f"In “{shorten(text)}”, {reason}.",
                "Write it in Latin, Greek or Cyrillic letters, or put it in a picture (image).",
            )
        elif missing := self.font.missing(plain.replace("\n", "")):
            self.problems.error_once(
                missing[0],
                place_of(text),
                f"No font has {', '.join(map(describe, missing[:3]))}, in “{shorten(text)}”.",
                "Use another character, or put a TrueType font that has it beside the deck and "
                "add the line fonts: {fallback: my-font.ttf}",
            )
        return plain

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
    lines: list[str]
    size: float
    width: float
    height: float
    overflow: float  # the space needed over the space given: above 1, it does not fit

    def items(self, x: float, y: float, align: Align = "left") -> list[Item]:
        font, size = self.type.font, self.size
        baseline = y + size * (1 + font.face.cap_height) / 2
        items: list[Item] = []
        for text in self.lines:
            slack = 0 if align == "left" else self.width - font.width(text) * size
            items += self.type.set_line(text, x + slack * _SHARE[align], baseline, size)
            baseline += size * self.type.leading
        return items
