"""Breaking a run of blocks into pages that are all about as full."""

from collections.abc import Callable, Sequence
from math import inf
from typing import NamedTuple

from generator.frame import Frame, Item, Placed, Rect

_SPACE_STRETCH = 1.0  # the space above a block may grow by this much of itself
_OVERSTRETCH = 1.7  # how far past what it wants everything stretches, to fill a short page
_IDEAL_SPARE = 0.1  # the share of a page that is best left for stretching into
_BAD_GAP = 0.45  # a gap at the foot of this share of a page has a badness of 1
_SPLIT_SECTION = 0.12  # the badness of a break inside a section


class Block(NamedTuple):
    """Measured at one width, and drawn in a box of that width and at least this height."""

    height: float
    draw: Callable[[Rect], list[Item]]
    space: float = 5.0  # above it, except at the top of a page
    stretch: float = 0.0  # the extra height that it can put to good use
    keep: bool = False  # on the same page as the next block
    bookmark: str = ""  # given to the block that opens a section
    extra: bool = False  # an illustration that only a book with room to spare has


class Breaks(NamedTuple):
    badness: float
    pages: list[list[Block]]


def fewest_pages(blocks: Sequence[Block], height: float) -> int:
    count, page = 1, list[Block]()
    for run in _runs(blocks, height):
        if natural_height(page + run) > height:
            count, page = count + 1, []
        page += run
    return count


def break_pages(blocks: Sequence[Block], height: float, count: int) -> Breaks:
    """The most even way to fill `count` pages. If there is none, its badness is infinite."""
    runs = _runs(blocks, height)
    choices = [_pages_from(runs, start, height) for start in range(len(runs))]
    best = {0: Breaks(0, [])}  # by how many runs the pages so far hold
    for _ in range(count):
        earlier, best = best, {}
        for start, so_far in earlier.items():
            for end, badness, page in choices[start] if start < len(runs) else ():
                if end not in best or so_far.badness + badness < best[end].badness:
                    best[end] = Breaks(so_far.badness + badness, [*so_far.pages, page])
    return best.get(len(runs), Breaks(inf, []))


def fill(blocks: Sequence[Block], box: Rect) -> list[Item]:
    """From the top of the box, with spaces and pictures stretched towards its foot."""
    spare = max(0, box.height - natural_height(blocks))
    share = min(_OVERSTRETCH, spare / (_stretch(blocks) or 1))
    items: list[Item] = []
    y = box.y
    for index, block in enumerate(blocks):
        y += block.space * (1 + share * _SPACE_STRETCH) if index else 0
        height = block.height + share * block.stretch
        items += block.draw(Rect(box.x, y, box.width, height))
        y += height
    return items


def stacked(blocks: Sequence[Block]) -> Block:
    """Several blocks as one, which no page break parts."""
    height = natural_height(blocks)
    return Block(height, lambda box: fill(blocks, box), blocks[0].space, _stretch(blocks))


def kept(blocks: Sequence[Block]) -> list[Block]:
    """The same blocks, held on the page of whatever follows them."""
    return [block._replace(keep=True) for block in blocks]


def extras(blocks: Sequence[Block]) -> list[Block]:
    return [block._replace(extra=True, keep=True) for block in blocks]


def scaled(block: Block, scale: float) -> Block:
    """Drawn at `scale`, from a block that was measured at the width that this leaves."""

    def draw(box: Rect) -> list[Item]:
        inner = Rect(0, 0, box.width / scale, box.height / scale)
        return [Placed(Frame(inner.width, inner.height, block.draw(inner)), box.x, box.y, scale)]

    return block._replace(height=block.height * scale, draw=draw, stretch=block.stretch * scale)


def natural_height(blocks: Sequence[Block]) -> float:
    return sum(block.space + block.height for block in blocks) - (blocks[0].space if blocks else 0)


def _stretch(blocks: Sequence[Block]) -> float:
    return sum(b.stretch for b in blocks) + _SPACE_STRETCH * sum(b.space for b in blocks[1:])


def _runs(blocks: Sequence[Block], height: float) -> list[list[Block]]:
    """The blocks that stay together, as far as a page can hold them."""
    runs: list[list[Block]] = []
    for block in blocks:
        if block.height > height:
            block = _shrunk(block, height)
        if runs and runs[-1][-1].keep and natural_height([*runs[-1], block]) <= height:
            runs[-1].append(block)
        else:
            runs.append([block])
    return runs


def _shrunk(block: Block, height: float) -> Block:
    """The last resort for a picture whose captions were replaced with pages of text."""
    scale = height / block.height
    small = scaled(block, scale)
    return small._replace(
        height=height - 1e-6, draw=lambda box: small.draw(box._replace(width=box.width * scale))
    )


def _pages_from(
    runs: Sequence[list[Block]], start: int, height: float
) -> list[tuple[int, float, list[Block]]]:
    """Each page that can open with this run: the run after it, its badness and its blocks."""
    pages, page = [], list[Block]()
    for end in range(start + 1, len(runs) + 1):
        page = page + runs[end - 1]
        if (spare := height - natural_height(page)) < 0:
            break
        unfilled = max(0, spare - _stretch(page))
        badness = (spare / height - _IDEAL_SPARE) ** 2 + (unfilled / height / _BAD_GAP) ** 3
        splits_section = end < len(runs) and not runs[end][0].bookmark
        pages.append((end, badness + _SPLIT_SECTION * splits_section, page))
    return pages
