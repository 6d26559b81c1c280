"""Spans joined into one text, with the face or icon that prints each stretch of it."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import fsum
from typing import NamedTuple

from generator.text.face import Face
from generator.text.fonts import Font
from generator.text.glyphs import Glyphs
from generator.text.icons import icon_for_character
from generator.text.scripts import normalized

INLINE_ICON_WIDTH = 1.1  # ems
_OBJECT = "\ufffc"  # Unicode's stand-in for a picture in text


class Span(NamedTuple):
    """Text in one font, at `scale` times the paragraph's size. An `icon` replaces the text."""

    text: str
    font: Font
    scale: float = 1.0
    icon: str | None = None


class Run(NamedTuple):
    """Glyphs, or the name of an icon, from the span of this index. Lengths include its scale."""

    x: float
    width: float
    span: int
    content: Glyphs | str


class Line(NamedTuple):
    width: float
    runs: tuple[Run, ...]  # from left to right


class _Stretch(NamedTuple):
    start: int
    end: int
    span: int
    source: Face | str  # or an icon's name


class StyledText:
    """Positions are indexes into `text`, and widths are in ems of the paragraph's size."""

    def __init__(self, spans: Sequence[Span]) -> None:
        self._spans = spans
        self._stretches: list[_Stretch] = []
        self.text = ""
        for index, span in enumerate(spans):
            for source, part in _sources(span):
                start = len(self.text)
                self.text += part
                self._stretches.append(_Stretch(start, len(self.text), index, source))

    def width(self, start: int, end: int) -> float:
        return self.line(start, end).width

    def line(self, start: int, end: int, hyphen: bool = False) -> Line:
        runs, x = [], 0.0
        for first, after, span, source in self._stretches:
            if text := self.text[max(first, start) : min(after, end)]:
                content: Glyphs | str
                if isinstance(source, str):
                    content, width = source, INLINE_ICON_WIDTH
                else:
                    content = Glyphs(source, f"{text}-" if hyphen and after >= end else text)
                    width = content.width
                runs.append(Run(x, width * self._spans[span].scale, span, content))
                x = fsum(run.width for run in runs)
        return Line(x, tuple(runs))


def _sources(span: Span) -> Iterator[tuple[Face | str, str]]:
    if span.icon:
        yield span.icon, _OBJECT
    elif span.text.isascii() and span.font.face.characters.issuperset(span.text):
        yield span.font.face, span.text
    else:
        for face, group in groupby(normalized(span.text), span.font.face_for):
            if face:
                yield face, "".join(group)
            else:
                yield from ((icon, _OBJECT) for icon in map(icon_for_character, group) if icon)
