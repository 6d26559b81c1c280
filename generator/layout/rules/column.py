"""A rulebook's running text: headings, paragraphs, numbered steps and marked entries."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from generator.color import Color
from generator.diagnostics import located, place_of
from generator.frame import Item, Rect, Shape
from generator.layout import text as typeset
from generator.layout.page_parts import heading_rule, panel
from generator.layout.rules.flow import Block, kept, stacked
from generator.layout.shapes import circle, icon
from generator.layout.style import Style
from generator.layout.text import Type
from generator.text.paragraph import Breaking, Line, Paragraph, Span
from generator.text.phrases import joined

TEXT_SIZE = 10.0  # nothing but a picture of a card has smaller type
LINE = 13.0
INDENT = 23.0  # of text that has a mark beside it
_MARK_RADIUS = 8.0
_LINES_KEPT_TOGETHER = 4
_STANDS_ALONE = 6 * LINE
_GREEK_CAPITALS = str.maketrans("ΆΈΉΊΌΎΏ", "ΑΕΗΙΟΥΩ")  # which drop their accents
_TINTS = ("accent-tint", "paper")  # white in low ink, so no use as an outline

Mark = Callable[[float, float], list[Item]]  # drawn round a centre


@dataclass(frozen=True)
class Column:
    """Makes blocks of one width. A phrase key with no dot is one of `group`."""

    style: Style
    group: str
    width: float

    def say(self, key: str, /, **values: object) -> str:
        return self.style.phrases(key if "." in key else f"{self.group}.{key}", **values)

    def listed(self, names: Sequence[str]) -> str:
        """`Ana, Ben and Cleo`."""
        if len(names) == 1:
            return names[0]
        return self.say("rules.and", first=self.say("rules.comma").join(names[:-1]), last=names[-1])

    def narrowed(self, by: float) -> "Column":
        return replace(self, width=self.width - by)

    def type(self, role: str = "body", color: str | Color = "ink", size: float = TEXT_SIZE) -> Type:
        return self.style.type(role, size, color, smallest=TEXT_SIZE, leading=LINE / TEXT_SIZE)

    def heading(self, key: str) -> Block:
        name, face = self.say(key), self.style.type("display", 14, smallest=14, leading=1.1)
        words = wrapped(face, capitals(face, name), self.width)

        def draw(box: Rect) -> list[Item]:
            y = box.y + words.height - words.size / 2
            rule = heading_rule(
                self.style, box.x + words.lines[-1].width * words.size, box.right, y
            )
            return [*words.items(box.x, box.y), rule]

        return Block(words.height, draw, space=15, keep=True, bookmark=name)

    def paragraph(self, text: str, lead: str = "", mark: Mark | None = None) -> list[Block]:
        """Opens with `lead` in bold, and has `mark` in its margin. A long one may split."""
        indent = INDENT if mark else 0
        body, bold = self.type(), self.type("title", size=11)
        gap = Span("  " if lead else "", body.font)
        paragraph = Paragraph([Span(lead, bold.font, 1.1), gap, Span(text, body.font)])
        paragraph.report(self.style.problems)
        lines = paragraph.lines((self.width - indent) / TEXT_SIZE, Breaking.ANYWHERE)

        def piece(first: int, after: int) -> Block:
            def draw(box: Rect) -> list[Item]:
                items = mark(box.x + _MARK_RADIUS, box.y + LINE / 2) if mark and not first else []
                for row, (_, runs) in enumerate(lines[first:after]):
                    baseline = box.y + row * LINE + TEXT_SIZE
                    for run in runs:
                        face = (bold, body)[run.span > 0]
                        left = box.x + indent + run.x * TEXT_SIZE
                        alone = Line(
                            run.width, (run._replace(x=0, width=run.width * TEXT_SIZE / face.size),)
                        )
                        items += face.set_line(alone, left, baseline, face.size)
                return items

            return Block((after - first) * LINE, draw, space=0 if first else 5)

        starts = range(0, max(1, len(lines) - _LINES_KEPT_TOGETHER + 1), _LINES_KEPT_TOGETHER)
        return [piece(first, after) for first, after in pairwise([*starts, len(lines)])]

    def text(self, key: str, /, **values: object) -> list[Block]:
        return self.paragraph(self.say(key, **values))

    def passage(self, key: str, *more: str, **values: object) -> tuple[str, str]:
        """The phrase `key` as a lead, and `key-text` followed by the phrases `more`."""
        sentences = [self.say(name, **values) for name in (f"{key}-text", *more) if name]
        return self.say(key), joined(sentences)

    def entry(self, key: str, icon_name: str, *more: str, **values: object) -> list[Block]:
        lead, text = self.passage(key, *more, **values)
        return self.paragraph(text, lead, self.icon_mark(icon_name))

    def steps(self, passages: Iterable[tuple[str, str]]) -> list[Block]:
        """Numbered, and all on one page."""
        blocks = [
            block
            for number, (lead, text) in enumerate(passages, start=1)
            for block in self.paragraph(text, lead, self.number_mark(number))
        ]
        return [*kept(blocks[:-1]), blocks[-1]]

    def callout(self, text: str, lead: str, icon_name: str) -> Block:
        """A paragraph on a panel, for what nobody should miss."""
        mark = self.icon_mark(icon_name, "paper")
        inner = stacked(self.narrowed(16).paragraph(text, lead, mark))

        def draw(box: Rect) -> list[Item]:
            return [panel(self.style, box, "accent-tint", "accent"), *inner.draw(box.inset(8, 7))]

        return Block(inner.height + 14, draw, space=8)

    def section(self, key: str, *parts: Block | Iterable[Block]) -> list[Block]:
        """A heading and its blocks. No page break leaves a few lines of it on their own."""
        blocks = [b for part in parts for b in ([part] if isinstance(part, Block) else part)]
        if len(blocks) > 1 and blocks[0].height < _STANDS_ALONE:
            blocks[0] = blocks[0]._replace(keep=True)
        if len(blocks) > 1 and blocks[-1].height < _STANDS_ALONE:
            blocks[-2] = blocks[-2]._replace(keep=True)
        return [self.heading(key), *blocks] if blocks else []

    def number_mark(self, number: int) -> Mark:
        style, digits = self.style, self.type("display", "on-edge", 11)
        return lambda x, y: [
            Shape(circle(x, y, _MARK_RADIUS), style.color("edge"), style.color("ink"), 0.7),
            *digits.line(str(number), x, y, align="center"),
        ]

    def icon_mark(self, name: str, ground: str = "accent-tint") -> Mark:
        def mark(x: float, y: float) -> list[Item]:
            disc = Rect(x, y, 0, 0).inset(-_MARK_RADIUS - 0.5)
            return [
                panel(
                    self.style,
                    disc,
                    ground,
                    "accent" if ground in _TINTS else ground,
                    disc.width / 2,
                ),
                icon(name, x, y, 10, self.style.color("ink")),
            ]

        return mark


def wrapped(face: Type, text: str, width: float, even: bool = False) -> typeset.Block:
    """Any text at all: a word that is wider than the line is broken."""
    block = face.try_fit(text, width, even=even)
    if block.overflow <= 1:
        return block
    longest = max(1, int(width / block.size / 1.1))

    def broken(word: re.Match[str]) -> str:
        if face.width(word[0]) / face.size * block.size <= width:
            return word[0]
        return " ".join(word[0][at : at + longest] for at in range(0, len(word[0]), longest))

    return face.try_fit(located(re.sub("[^ \n]+", broken, text), place_of(text)), width, even=even)


def capitals(face: Type, text: str) -> str:
    """Unless a font has some letter only in lower case."""
    upper = text.upper().translate(_GREEK_CAPITALS)
    return text if face.font.missing(upper) else located(upper, place_of(text))
