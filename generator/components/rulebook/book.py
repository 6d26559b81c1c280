"""A rulebook's pages: a cover, the rules, and the quick reference on the back."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple, Protocol

from generator.components.pieces import fan
from generator.components.rulebook.writer import Writer
from generator.diagnostics import place_of, shorten
from generator.frame import Card, Frame, Page, Rect
from generator.layout.boxes import Box, Figure
from generator.layout.paginator import Block, Paginator
from generator.looks.style import Style, zoom_to_fit
from generator.text.markup import without_markup
from generator.units import MM, Size

USUAL_PAGE = Size(148.5 * MM, 210 * MM)
_USUAL_REACH = Size(383, 557)  # of that page, inside the usual margin
_SMALLEST_REACH = Size(320, 490)
_LARGEST_DESIGN = Size(470, 640)  # a page of another shape gets wider margins
_TEXT_MARGIN = 27.0
_FOLD_MARGIN = 4 * MM  # the least, to leave room for the words along a booklet's fold
_LONGEST_TITLE = 26  # in the footer
_ZOOMS = (1, 1.05, 1.1, 1.15, 1.22, 1.3)  # the larger are for a book with room to spare
_NARROWEST_COLUMN = 255.0
_ROOMY = 0.9  # the share of the back page that larger type may take
_PAGES_A_SHEET = 4


class Cover(NamedTuple):
    title: str
    tagline: str
    pitch: str
    facts: Sequence[str]
    cards: Sequence[Frame]  # fanned, with the middle one on top


class Manuscript(Protocol):
    """What one game's rulebook says."""

    group: str  # its phrase file

    def cover(self, writer: Writer) -> Cover: ...

    def rules(self, writer: Writer) -> list[Block]: ...

    def references(self, writer: Writer) -> list[list[Block]]:
        """Gives versions of the back page, the fullest first."""


class _Setting(NamedTuple):
    """Blocks broken into pages, at one zoom."""

    badness: float
    zoom: float
    pages: list[list[Block]]


def holds_rules(page: Size, margin: float) -> bool:
    return zoom_to_fit(_SMALLEST_REACH, Rect(0, 0, *page).inset(margin)) >= 1


def rulebook(
    manuscript: Manuscript, style: Style, page: Size, margin: float, extras: Sequence[Card] = ()
) -> list[Page]:
    """Makes a multiple of four pages, none of them blank. `holds_rules` must allow the page."""
    book = _Book(style, page, max(margin, _FOLD_MARGIN))
    writer = Writer(style, manuscript.group, book.column.width, extras)
    back = book.back_pages(manuscript.references(writer))
    inside = book.inside_pages(manuscript.rules(writer), others=1 + len(back.pages))
    cover = manuscript.cover(writer)
    title = shorten(cover.title, _LONGEST_TITLE)
    footer = writer.say("sheet.name", title=title, part=writer.say("rules.rules"))
    pages = [book.cover_page(cover)]
    for _, zoom, contents in (inside, back):
        for blocks in contents:
            pages.append(book.text_page(blocks, zoom, len(pages) + 1, footer))
    return pages


class _Book:
    """Pages are designed at about A5, and enlarged by `_scale` for larger paper."""

    def __init__(self, style: Style, page: Size, margin: float) -> None:
        self._style, self._page = style, page
        reach = Rect(0, 0, *page).inset(margin + 1)
        self._scale = scale = max(1, zoom_to_fit(_USUAL_REACH, reach))
        wider, taller = (
            max(0, a - b * scale) / 2 for a, b in zip(reach[2:], _LARGEST_DESIGN, strict=True)
        )
        self._reach = reach.inset(wider, taller)
        inset = max(2 * scale, _TEXT_MARGIN * scale - margin - 1)
        self._text = self._reach.inset(inset)._replace(height=self._reach.height - inset)
        width, height = self._text.width / scale, self._text.height / scale
        self.column = Size(width, height - style.layout(1).height(self._framed(None, 1, ""), width))
        self._zooms = [zoom for zoom in _ZOOMS if zoom == 1 or width / zoom >= _NARROWEST_COLUMN]
        self._paginator = cache(self._make_paginator)

    def cover_page(self, cover: Cover) -> Page:
        say = self._style.phrases
        fields = cover._asdict() | {
            "facts": say("rules.separator").join(cover.facts),
            "cards": fan(cover.cards, spread=1, angle=8),
        }
        return self._page_of(self._style.box("cover", **fields), self._reach, [say("rules.cover")])

    def text_page(self, blocks: Sequence[Block], zoom: float, number: int, footer: str) -> Page:
        content = self._style.frame(self._paginator(zoom).page(blocks), self.column, zoom)
        bookmarks = [block.bookmark for block in blocks if block.bookmark]
        return self._page_of(self._framed(content, number, footer), self._text, bookmarks)

    def inside_pages(self, blocks: Sequence[Block], others: int) -> _Setting:
        """Takes as few sheets as the rules need, and the setting that fills them best."""
        blocks = list(map(self._within_a_page, blocks))
        essential = [block for block in blocks if not block.optional]
        count = self._paginator(1).fewest_pages(essential)
        count += -(count + others) % _PAGES_A_SHEET
        return min(self._settings([essential, blocks], count), key=lambda setting: setting.badness)

    def back_pages(self, versions: Sequence[list[Block]]) -> _Setting:
        """Takes the fullest quick reference that one page holds, enlarged if it leaves room."""

        def share_of_page(blocks: Sequence[Block], zoom: float) -> float:
            return self._paginator(zoom).natural_height(blocks) * zoom / self.column.height

        for blocks in versions:
            if share_of_page(blocks, 1) <= 1:
                roomy = [zoom for zoom in self._zooms if share_of_page(blocks, zoom) <= _ROOMY]
                return _Setting(0, max(roomy, default=1), [blocks])
        blocks = list(map(self._within_a_page, versions[0]))
        return next(self._settings([blocks], self._paginator(1).fewest_pages(blocks)))

    def _settings(self, versions: Sequence[list[Block]], count: int) -> Iterator[_Setting]:
        """Breaks each version into `count` pages at each zoom, for as long as the shortest fits."""
        for zoom in self._zooms:
            paginator = self._paginator(zoom)
            if paginator.fewest_pages(versions[0]) > count:
                return
            for blocks in versions:
                badness, pages = paginator.break_pages(blocks, count)
                yield _Setting(badness, zoom, pages)

    def _make_paginator(self, zoom: float) -> Paginator:
        height = partial(self._style.layout(zoom).height, width=self.column.width)
        return Paginator(self.column.height / zoom, cache(lambda box: height(box) / zoom))

    def _within_a_page(self, block: Block) -> Block:
        """Shrinks a figure whose captions a deck has replaced with pages of text."""
        style, (width, most) = self._style, self.column
        if (height := self._paginator(1).measure(block.box)) <= most:
            return block
        style.problems.warn(
            place_of(max(style.phrases.typed(), key=len, default="")),
            "Part of the rules is taller than a page, and prints smaller than 10 pt.",
            "Shorten the longest of the phrases that go with a picture or on a panel.",
        )
        frame = style.frame(block.box, Size(width, height))
        return block._replace(box=Figure(frame, height=most - 1))

    def _framed(self, content: Frame | None, number: int, title: str) -> Box:
        left = number % 2 == 0
        outer = "left" if left else "right"
        fields = {"content": content, "number": number, "title": title, "left": left}
        return self._style.box("rules-page", outer=outer, **fields)

    def _page_of(self, box: Box, area: Rect, bookmarks: Sequence[str]) -> Page:
        content = self._style.placed(box, area, self._scale)
        plain = map(without_markup, bookmarks) if self._style.branding.markup else bookmarks
        return Page(Frame(*self._page, [content]), bookmarks=tuple(plain))
