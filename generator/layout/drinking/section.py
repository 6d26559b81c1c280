"""What the parts of the one-page table have in common."""

from collections.abc import Callable
from typing import NamedTuple

from generator.color import Color
from generator.frame import Item, Rect
from generator.games.drinking.game import DrinkingGame
from generator.layout.page_parts import heading
from generator.layout.style import Style
from generator.layout.text import Type

GAP = 5.0  # between neighbouring panels
GUTTER = 14.0  # between columns of text
_HEADING_HEIGHT = 19.0


class Section(NamedTuple):
    """Measured at one width, and ready to draw in a box of that width and at least this height."""

    height: float
    draw: Callable[[Rect], list[Item]]
    stretch: float = 0.0  # its share of the page's spare height


class Sheet(NamedTuple):
    """One attempt at the page, with running text of this size."""

    game: DrinkingGame
    style: Style
    size: float

    def type(self, role: str = "body", color: str | Color = "ink", larger: float = 0) -> Type:
        return self.style.type(role, max(7, self.size + larger), color, leading=1.17)

    def phrase(self, key: str) -> str:
        return self.style.phrases(f"table.{key}")

    def headed(self, key: str, section: Section) -> Section:
        def draw(box: Rect) -> list[Item]:
            rest = Rect(box.x, box.y + _HEADING_HEIGHT, box.width, box.height - _HEADING_HEIGHT)
            return heading(self.style, self.phrase(key), box, 13) + section.draw(rest)

        return Section(section.height + _HEADING_HEIGHT, draw, section.stretch)


def cell(area: Rect, columns: int, rows: int, place: int, gap: float = GAP) -> Rect:
    """One box of a grid, counted from 0 in reading order."""
    row, column = divmod(place, columns)
    across, down = (area.width + gap) / columns, (area.height + gap) / rows
    return Rect(area.x + column * across, area.y + row * down, across - gap, down - gap)
