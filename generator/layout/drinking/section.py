"""What the parts of the one-page table have in common."""

from collections.abc import Callable
from typing import NamedTuple

from generator.frame import Box, Item, Shape
from generator.games.drinking.game import DrinkingGame
from generator.layout.shapes import line, rounded
from generator.layout.style import Style
from generator.layout.text import Type

GAP = 5.0  # between neighbouring panels
GUTTER = 14.0  # between columns of text
_HEADING_HEIGHT = 19.0


class Section(NamedTuple):
    """Measured at one width, and ready to draw in a box of that width and at least this height."""

    height: float
    draw: Callable[[Box], list[Item]]
    stretch: float = 0.0  # its share of the page's spare height


class Sheet(NamedTuple):
    """One attempt at the page, with running text of this size."""

    game: DrinkingGame
    style: Style
    size: float

    def type(self, role: str = "body", color: str = "ink", larger: float = 0) -> Type:
        return self.style.type(role, max(7, self.size + larger), color, leading=1.17)

    def phrase(self, key: str) -> str:
        return self.style.phrases(f"table.{key}")

    def panel(self, box: Box, fill: str, outline: str) -> Shape:
        """Filled, or in low ink outlined."""
        if self.style.low_ink:
            return Shape(rounded(box, 6), stroke=self.style.color(outline), line_width=0.7)
        return Shape(rounded(box, 6), self.style.color(fill))

    def headed(self, key: str, section: Section) -> Section:
        def draw(box: Box) -> list[Item]:
            words, heading, y = self.phrase(key), self.style.type("display", 13), box.y + 7
            rule = line(min(box.x + heading.width(words) + 7, box.right), y, box.right, y)
            weight = 0.7 if self.style.low_ink else 2
            rest = Box(box.x, box.y + _HEADING_HEIGHT, box.width, box.height - _HEADING_HEIGHT)
            return [
                *heading.line(words, box.x, y, box.width),
                Shape(rule, stroke=self.style.color("accent"), line_width=weight),
                *section.draw(rest),
            ]

        return Section(section.height + _HEADING_HEIGHT, draw, section.stretch)


def cell(area: Box, columns: int, rows: int, place: int, gap: float = GAP) -> Box:
    """One box of a grid, counted from 0 in reading order."""
    row, column = divmod(place, columns)
    across, down = (area.width + gap) / columns, (area.height + gap) / rows
    return Box(area.x + column * across, area.y + row * down, across - gap, down - gap)
