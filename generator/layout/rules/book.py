"""A rulebook's pages: a cover, the rules, and the quick reference on the back."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, Protocol

from generator.diagnostics import place_of, shorten
from generator.frame import Frame, Item, Page, Placed, Rect
from generator.layout.rules.column import Column
from generator.layout.rules.cover import Cover, front_cover
from generator.layout.rules.flow import (
    Block,
    break_pages,
    fewest_pages,
    fill,
    natural_height,
    scaled,
)
from generator.layout.style import Style
from generator.units import MM, Size

USUAL_PAGE = Size(148.5 * MM, 210 * MM)
_SMALLEST_REACH = Size(320, 490)  # inside the printer's margin
_LARGEST_DESIGN = Size(470, 640)  # a page of another shape gets wider margins
_TEXT_MARGIN = 27.0
_FOLD_MARGIN = 4 * MM  # the least, to leave room for the words along a booklet's fold
_FOOTER = 22.0
_LONGEST_TITLE = 26  # in the footer
_ZOOMS = (1.05, 1.1, 1.15, 1.22, 1.3)  # of the type and pictures, for a book with room to spare
_NARROWEST_COLUMN = 255.0
_ROOMY = 0.9  # the share of the back page that larger type may take
_PAGES_A_SHEET = 4


class Manuscript(Protocol):
    """What one game's rulebook says."""

    group: str  # its phrase file

    def cover(self, column: Column) -> Cover: ...

    def rules(self, column: Column) -> list[Block]: ...

    def references(self, column: Column) -> list[list[Block]]:
        """Versions of the back page, the fullest first."""


class _Design(NamedTuple):
    """A page at about A5, and how it is enlarged on to the real one."""

    page: Size
    scale: float
    reach: Rect
    text: Rect

    def placed(self, items: Sequence[Item], bookmarks: Sequence[str]) -> Page:
        x, y = self.reach.center
        left, top = self.page.width / 2 - x * self.scale, self.page.height / 2 - y * self.scale
        content = Placed(Frame(2 * x, 2 * y, items), left, top, self.scale)
        return Page(Frame(*self.page, [content]), bookmarks=tuple(bookmarks))


def holds_rules(page: Size, margin: float) -> bool:
    return all(
        side - 2 * margin >= least for side, least in zip(page, _SMALLEST_REACH, strict=True)
    )


def rulebook(manuscript: Manuscript, style: Style, page: Size, margin: float) -> list[Page]:
    """A multiple of four pages, none of them blank. `holds_rules` must allow the page."""
    design = _design(page, max(margin, _FOLD_MARGIN))
    column, height = Column(style, manuscript.group, design.text.width), design.text.height
    back = _back_pages(manuscript, column, height)
    inside = _inside_pages(manuscript, column, height, others=1 + len(back))
    cover = manuscript.cover(column)
    pages = [design.placed(front_cover(column, cover, design.reach), [column.say("rules.cover")])]
    for number, blocks in enumerate(inside + back, start=2):
        items = fill(blocks, design.text) + _footer(column, design.text, cover.title, number)
        pages.append(design.placed(items, [block.bookmark for block in blocks if block.bookmark]))
    return pages


def _design(page: Size, margin: float) -> _Design:
    reach = Rect(0, 0, *page).inset(margin + 1)
    usual = Rect(0, 0, *USUAL_PAGE).inset(6.35 * MM + 1)
    scale = max(1, min(reach.width / usual.width, reach.height / usual.height))
    width = min(reach.width / scale, _LARGEST_DESIGN.width)
    inside = Rect(0, 0, width, min(reach.height / scale, _LARGEST_DESIGN.height))
    text = inside.inset(max(2, _TEXT_MARGIN - (margin + 1) / scale))
    return _Design(page, scale, inside, text._replace(height=inside.bottom - _FOOTER - text.y))


def _inside_pages(
    manuscript: Manuscript, column: Column, height: float, others: int
) -> list[list[Block]]:
    """As few sheets as the plainest setting needs, in the setting that fills them best."""
    settings = _settings(manuscript, column)
    plainest = next(settings)
    if any(block.height > height for block in plainest):
        column.style.problems.warn(
            place_of(max(column.style.phrases.overrides.values(), key=len, default="")),
            "Part of the rules is taller than a page, and prints smaller than 10 pt.",
            "Shorten the longest of the phrases that go with a picture or on a panel.",
        )
    count = fewest_pages(plainest, height)
    count += -(count + others) % _PAGES_A_SHEET
    best = break_pages(plainest, height, count)
    for blocks in settings:
        if all(b.height <= height for b in blocks) and fewest_pages(blocks, height) <= count:
            best = min(best, break_pages(blocks, height, count), key=lambda found: found.badness)
        elif not any(block.extra for block in blocks):
            break
    return best.pages


def _settings(manuscript: Manuscript, column: Column) -> Iterator[list[Block]]:
    """The rules at each size, without and with the extra illustrations."""
    for zoom, narrower in [(1.0, column), *_zooms(column)]:
        blocks = [scaled(block, zoom) for block in manuscript.rules(narrower)]
        yield [block for block in blocks if not block.extra]
        yield blocks


def _back_pages(manuscript: Manuscript, column: Column, height: float) -> list[list[Block]]:
    """The fullest quick reference that one page holds, enlarged if it leaves room."""
    versions = manuscript.references(column)
    fitting = [index for index, blocks in enumerate(versions) if natural_height(blocks) <= height]
    if not fitting:
        return break_pages(versions[0], height, fewest_pages(versions[0], height)).pages
    page = versions[fitting[0]]
    for zoom, narrower in _zooms(column):
        larger = [scaled(block, zoom) for block in manuscript.references(narrower)[fitting[0]]]
        if natural_height(larger) > height * _ROOMY:
            break
        page = larger
    return [page]


def _zooms(column: Column) -> Iterator[tuple[float, Column]]:
    """Each enlargement that leaves a line enough words, with the column to set it in."""
    for zoom in _ZOOMS:
        if column.width / zoom >= _NARROWEST_COLUMN:
            yield zoom, replace(column, width=column.width / zoom)


def _footer(column: Column, text: Rect, title: str, number: int) -> list[Item]:
    """The page's number at its outer corner, with the title beside it."""
    y, left_page = text.bottom + _FOOTER - 6, number % 2 == 0
    words = column.say(
        "sheet.name", title=shorten(title, _LONGEST_TITLE), part=column.say("rules.rules")
    )
    digits, label = column.type("display", size=11), column.type("label", "muted")
    step = digits.width(str(number)) + 7
    if left_page:
        return digits.line(str(number), text.x, y) + label.line(words, text.x + step, y)
    items = label.line(words, text.right - step, y, align="right")
    return items + digits.line(str(number), text.right, y, align="right")
