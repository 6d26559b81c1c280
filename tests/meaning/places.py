"""Where things lie on a page, and how they lie to each other. Points, from the top left."""

from math import hypot
from typing import NamedTuple


class Mark(NamedTuple):
    """A word, a phrase or an icon, with the box that it fills."""

    name: str
    left: float
    top: float
    right: float
    bottom: float
    turn: int = 0  # in degrees, and 0 when upright

    @property
    def x(self):
        return (self.left + self.right) / 2

    @property
    def y(self):
        return (self.top + self.bottom) / 2

    @property
    def height(self):
        return self.bottom - self.top


def united(name, marks):
    _, lefts, tops, rights, bottoms, turns = zip(*marks, strict=True)
    return Mark(name, min(lefts), min(tops), max(rights), max(bottoms), turns[0])


def names(marks):
    return [mark.name for mark in marks]


def gap(a, b):
    """The distance between two boxes, which is 0 if they touch."""
    across = max(0, a.left - b.right, b.left - a.right)
    return hypot(across, max(0, a.top - b.bottom, b.top - a.bottom))


def nearest(mark, others):
    assert others, f"Nothing is near {mark}."
    return min(others, key=lambda other: (gap(mark, other), _between_centres(mark, other)))


def is_level(a, b):
    return a.top < b.bottom and b.top < a.bottom


def is_under(mark, heading):
    return mark.y > heading.bottom and mark.left < heading.right and heading.left < mark.right


def is_beside(icon, words):
    """Whether the icon is level with the words, and no more than twice its size away."""
    return is_level(icon, words) and gap(icon, words) < 2 * icon.height


def heading_of(mark, headings):
    """The nearest of the headings that are higher up the page."""
    higher = [heading for heading in headings if heading.y < mark.top]
    assert higher, f"No heading is above {mark}."
    return min(higher, key=lambda heading: _between_centres(mark, heading))


def row_of(mark, rows):
    return min(rows, key=lambda row: abs(row.y - mark.y))


def cell_of(mark, rows, columns):
    """The names of the row and the column in which a reader finds the mark."""
    over = [column for column in columns if is_under(mark, column)]
    assert len(over) == 1, f"{mark} should be under just one of {columns}."
    return row_of(mark, rows).name, over[0].name


def read_row(label, marks, columns):
    """The name of the one mark that is level with the label, under each column's heading."""
    level = [mark for mark in marks if is_level(mark, label)]
    cells = [names(mark for mark in level if is_under(mark, column)) for column in columns]
    assert all(len(cell) == 1 for cell in cells), f"The row “{label.name}” holds {cells}."
    return [name for [name] in cells]


def _between_centres(a, b):
    return hypot(a.x - b.x, a.y - b.y)
