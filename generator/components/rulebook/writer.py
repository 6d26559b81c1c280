"""Makes a rulebook's blocks: headings, paragraphs, numbered steps, marked entries and tables."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from textwrap import wrap

from generator.diagnostics import located, place_of
from generator.frame import Card
from generator.layout.boxes import Box, Column
from generator.layout.paginator import Block, kept
from generator.looks.style import Style
from generator.text.phrases import joined

_LONGEST_PARAGRAPH = 700  # characters; a longer one is parted, so that it can pass to a new page
_SPACE_ABOVE_FIGURE = 8.0
_CHIP_GAP = 3.0
_SHORT_LIST = 4  # rows of chips, which stay on one page


@dataclass(frozen=True)
class Writer:
    """A phrase key with no dot is one of `group`. `width` is that of the page's text."""

    style: Style
    group: str
    width: float
    extras: Sequence[Card] = ()  # the deck's extra cards, which any game's rules list

    def say(self, key: str, /, **values: object) -> str:
        return self.style.phrases(key if "." in key else f"{self.group}.{key}", **values)

    def passage(self, key: str, *more: str, **values: object) -> tuple[str, str]:
        """Gives the phrase `key` as a lead, and `key-text` followed by the phrases `more`."""
        sentences = [self.say(name, **values) for name in (f"{key}-text", *more) if name]
        return self.say(key), joined(sentences)

    def figure(self, template: str, /, **fields: object) -> Block:
        """Makes a block that stands apart from the running text."""
        return Block(self.style.box(template, **fields), _SPACE_ABOVE_FIGURE)

    def section(self, key: str, *parts: Block | Iterable[Block]) -> list[Block]:
        """Puts a heading over some blocks. No page break leaves one short block on its own."""
        blocks = [b for part in parts for b in ([part] if isinstance(part, Block) else part)]
        for lone, before in ((0, 0), (-1, -2)) if len(blocks) > 1 else ():
            if not blocks[lone].box.grow:
                blocks[before] = blocks[before]._replace(keep=True)
        heading = self.style.box("rules-heading", text=self.say(key))
        return [Block(heading, 15, keep=True, bookmark=self.say(key)), *blocks] if blocks else []

    def paragraph(self, text: str, lead: str = "") -> list[Block]:
        return self._parted("paragraph", "paragraph", text, lead=lead)

    def text(self, key: str, /, **values: object) -> list[Block]:
        return self.paragraph(self.say(key, **values))

    def entry(self, icon: str, lead: str, text: str, color: str = "accent-tint") -> list[Block]:
        return self._parted("entry", "continued", text, lead=lead, icon=icon, color=color)

    def entries(self, entries: Iterable[tuple[str, str, str]]) -> list[Block]:
        """Takes an icon, a lead and a text for each."""
        return [block for entry in entries for block in self.entry(*entry)]

    def phrased(self, icons: Mapping[str, str], **values: object) -> list[Block]:
        """Makes an entry of each of these passages, with the icon given for it."""
        return self.entries((icon, *self.passage(key, **values)) for key, icon in icons.items())

    def steps(self, passages: Iterable[tuple[str, str]]) -> list[Block]:
        """Numbers the passages, and keeps them on one page."""
        blocks = [
            block
            for number, (lead, text) in enumerate(passages, start=1)
            for block in self._parted("step", "continued", text, lead=lead, number=number)
        ]
        return [*kept(blocks[:-1]), blocks[-1]]

    def callout(self, icon: str, lead: str, text: str) -> Block:
        """Puts a paragraph on a panel, for what nobody should miss."""
        return self.figure("callout", icon=icon, lead=lead, text=text)

    def table(self, rows: Sequence[Sequence[str]], first: str = "30%") -> Block:
        """The first row and the first column are headings."""
        head, *body = (
            {"name": name, "cells": [{"text": text} for text in cells]} for name, *cells in rows
        )
        return self.figure("table", head=[head], rows=body, first=first)

    def chips(self, entries: Sequence[Sequence[str]]) -> list[Block]:
        """Makes rows of small panels, each with a bold first line over any others."""
        chips = [{"head": head, "lines": [{"text": t} for t in rest]} for head, *rest in entries]
        widest = max(self._chip_width(entry) for entry in entries)
        most = max(1, int((self.width + _CHIP_GAP) // (widest + _CHIP_GAP)))
        across = min(most, max(ceil(len(entries) / ceil(len(entries) / most)), 3))
        rows = (chips[start : start + across] for start in range(0, len(chips), across))
        first, *rest = (self.figure("chips", chips=row, empty=across - len(row)) for row in rows)
        blocks = [first, *(block._replace(space=_CHIP_GAP) for block in rest)]
        return [*kept(blocks[:-1]), blocks[-1]] if len(blocks) <= _SHORT_LIST else blocks

    def _chip_width(self, lines: Sequence[str]) -> float:
        """Allows a long line to wrap twice, but no word to break."""

        def width(text: str) -> float:
            chip = self.style.box("chip", head=lines[0], lines=[{"text": text}])
            return float(self.style.layout(1).natural_size(chip).width)

        words = (width(word) for line in lines for word in line.split(" "))
        return min(max(*words, width(lines[-1]) / 2.2), self.width / 3 - _CHIP_GAP)

    def _parted(self, first: str, others: str, text: str, **fields: object) -> list[Block]:
        pieces = [text]
        if len(text) > _LONGEST_PARAGRAPH:
            pieces = [located(piece, place_of(text)) for piece in wrap(text, _LONGEST_PARAGRAPH)]
        rest = (self.style.box(others, text=piece, lead="") for piece in pieces[1:])
        return [Block(self.style.box(first, text=pieces[0], **fields)), *map(Block, rest)]


def stacked(blocks: Sequence[Block]) -> Box:
    """Makes several blocks into one box."""
    return Column(tuple(block.box for block in blocks), gap=4)
