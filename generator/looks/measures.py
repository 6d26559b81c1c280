"""Reads the numbers and lengths in a template, each within the range that makes sense for it."""

import re
from typing import NamedTuple

from generator.diagnostics import shorten
from generator.formats.fields import Field
from generator.layout.boxes import Edges, Length, Share
from generator.units import INCH, MM

_MEASURE = re.compile(r"(-?(?:\d{1,9}(?:\.\d+)?|\.\d+)) ?(pt|mm|cm|in|%|)")
_UNITS = {"": 1.0, "pt": 1.0, "mm": MM, "cm": 10 * MM, "in": INCH, "%": 0.01}
_NEGLIGIBLE = 1e-4


class Measure(NamedTuple):
    """What a setting may be. Each method gives None for a value that it has reported."""

    least: float
    most: float
    is_length: bool = True  # whether it may end in pt, mm, cm or in
    most_percent: int = 0  # 0 if it cannot be a share

    def number(self, field: Field) -> float | None:
        """Reads a plain number, a length in points, or a percentage as a fraction."""
        if (word := field.word()) is None:
            return None
        if match := _MEASURE.fullmatch(word):
            number, unit = float(match[1]) * _UNITS[match[2]], match[2]
            if self._allows(number, unit):
                return number if abs(number) >= _NEGLIGIBLE else 0.0
        field.error(f"“{field.name}” cannot be “{shorten(word)}”.", self._advice())
        return None

    def length(self, field: Field) -> Length | None:
        number = self.number(field)
        return Share(number) if number is not None and "%" in field.node.value else number

    def pair(self, field: Field) -> tuple[float, float] | None:
        numbers = self.numbers(field, 2)
        return (numbers[0], numbers[-1]) if numbers else None

    def edges(self, field: Field) -> Edges | None:
        """Reads one to four lengths, clockwise from the top. A missing one is as its opposite."""
        if not (numbers := list(self.numbers(field))):
            return None
        while len(numbers) < 4:
            numbers.append(numbers[max(0, len(numbers) - 2)])
        return Edges(*numbers)

    def numbers(self, field: Field, most: int = 4) -> tuple[float, ...]:
        numbers = field.each(self.number)
        if len(numbers) > most:
            field.error(f"“{field.name}” takes {most} numbers at most.", "Remove some.")
        return numbers[:most]

    def _allows(self, number: float, unit: str) -> bool:
        if unit == "%":
            return (
                bool(self.most_percent) and min(self.least, 0) <= number <= self.most_percent / 100
            )
        return (self.is_length or not unit) and self.least <= number <= self.most

    def _advice(self) -> str:
        span = f"from {self.least:g} to {self.most:g}"
        if not self.is_length:
            shares = f"Use a share from {self.least:.0%} to {self.most_percent}%."
            return shares if self.most_percent else f"Use a number {span}."
        share = f", or a share up to {self.most_percent}%" if self.most_percent else ""
        return f"Use {span} points, or a length such as 4mm{share}."
