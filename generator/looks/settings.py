"""Reads the settings of a template's part, such as `width: 40%` or `fill: accent + 25% white`."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from generator.color import BLACK, WHITE, Color
from generator.diagnostics import did_you_mean, shorten
from generator.formats.fields import Field
from generator.formats.names import Names, names
from generator.formats.pictures.framing import FITS
from generator.layout.boxes import Edges, Length, Overflow, Pattern, Share, Span
from generator.layout.patterns import PATTERNS
from generator.layout.shapes import SHAPES
from generator.looks.look_file import Emblem
from generator.text.fonts import FALLBACK, font_roles
from generator.units import INCH, MM

NONE = "none"  # takes a setting off again, as low ink does with a fill
_MEASURE = re.compile(r"(-?\d{1,4}(?:\.\d+)?) ?(pt|mm|cm|in|%|)")
_UNITS = {"": 1.0, "pt": 1.0, "mm": MM, "cm": 10 * MM, "in": INCH, "%": 0.01}
_HEX = re.compile("#[0-9a-fA-F]{6}")
_MIXTURE = re.compile(r"(.+) \+ (\d{1,3})% (\S+)")
_ACROSS = Names({"left": 0.0, "center": 0.5, "right": 1.0}, also={"centre": 0.5})
_DOWN = Names({"top": 0.0, "middle": 0.5, "bottom": 1.0})
_YES_OR_NO = Names({"yes": True, "no": False}, also={"true": True, "false": False})
_SIDES = names(Edges._fields)
_SHAPES, _PATTERNS, _OVERFLOWS = names(SHAPES), names(PATTERNS), names(Overflow)
_PATTERN_KEYS = names(Pattern._fields)
_LEAD_KEYS = names(("text", "font", "color", "scale"))


class Settings:
    """Knows how to read each setting. A reader gives None for a value that it has reported."""

    def __init__(
        self, colors: Mapping[str, Color], emblems: Mapping[str, Emblem], bleed: float
    ) -> None:
        self._colors = {**colors, "white": WHITE, "black": BLACK}
        self._emblems, self._bleed = emblems, bleed
        self._fonts = names(role for role in font_roles() if role != FALLBACK)
        lengths = ("width", "height", "min-width", "max-width", "min-height", "max-height", "size")
        self.readers: dict[str, Callable[[Field], Any]] = {
            "name": Field.word,
            **dict.fromkeys(lengths, _length),
            **dict.fromkeys(("aspect", "grow", "turn", "gap", "line-width"), _number),
            **dict.fromkeys(("smallest", "largest", "leading"), _number),
            **dict.fromkeys(("lines", "columns"), lambda field: field.whole_number(1, 100)),
            **dict.fromkeys(("at", "offset", "radius"), _pair),
            **dict.fromkeys(("clip", "even", "capitals"), _yes_or_no),
            **dict.fromkeys(("color", "fill", "stroke"), self._color),
            "padding": _edges,
            "bleed": self._bled_sides,
            "align": lambda field: field.choice(_ACROSS),
            "valign": lambda field: field.choice(_DOWN),
            "shape": self._shape,
            "pattern": self._pattern,
            "dash": lambda field: field.each(_number),
            "sides": _sides,
            "font": lambda field: field.choice(self._fonts),
            "lead": self._lead,
            "fit": lambda field: field.choice(FITS),
            "overflow": lambda field: field.choice(_OVERFLOWS),
        }

    def read(self, key: str, field: Field) -> Any:
        return None if field.node.value == NONE else self.readers[key](field)

    def _color(self, field: Field) -> Color | None:
        return self._mixed(field.word() or "", field)

    def _mixed(self, words: str, field: Field) -> Color | None:
        if mixture := _MIXTURE.fullmatch(words):
            first, second = self._mixed(mixture[1], field), self._mixed(mixture[3], field)
            return first and second and first.mixed(second, min(1, int(mixture[2]) / 100))
        if _HEX.fullmatch(words):
            return Color.from_hex(words)
        if words not in self._colors:
            fix = did_you_mean(words, self._colors) or 'Name one, or write it like "#b92f1c".'
            field.error(f"There is no colour “{shorten(words)}”.", fix)
        return self._colors.get(words)

    def _shape(self, field: Field) -> str | None:
        emblem = self._emblems.get(field.word() or "")
        return (emblem.shape or "circle") if emblem else field.choice(_SHAPES)

    def _pattern(self, field: Field) -> Pattern | None:
        record = field.mapping(_PATTERN_KEYS, required=("name", "color"))
        name = record["name"].choice(_PATTERNS, "pattern")
        if not (name and record["color"] and (color := self._color(record["color"]))):
            return None
        repeats, width = record["repeats"].whole_number(1, 200), _number(record["width"])
        return Pattern(name, color, repeats, width or 1, _pair(record["center"]) or (0.5, 0.5))

    def _lead(self, field: Field) -> Span | None:
        """Reads the words that open a paragraph in another font."""
        record = field.mapping(_LEAD_KEYS)
        text = record["text"].node.value
        if not text or not isinstance(text, str):
            return None
        font = record["font"].choice(self._fonts) or "strong"
        color = self._mixed(record["color"].word() or "ink", record["color"]) or BLACK
        return Span(text, font, color, _number(record["scale"]) or 1)

    def _bled_sides(self, field: Field) -> Edges:
        sides = Edges._fields if field.node.value == "all" else _sides(field)
        return Edges(**dict.fromkeys(sides, self._bleed))


def _number(field: Field) -> float | None:
    """Reads a plain number, a length in points, or a percentage as a fraction."""
    if (word := field.word()) is None:
        return None
    if match := _MEASURE.fullmatch(word):
        return float(match[1]) * _UNITS[match[2]]
    field.error(f"“{field.name}” cannot be “{shorten(word)}”.", "Write it like 12, 4mm or 50%.")
    return None


def _length(field: Field) -> Length | None:
    number = _number(field)
    return Share(number) if number is not None and "%" in field.node.value else number


def _pair(field: Field) -> tuple[float, float] | None:
    numbers = _numbers(field, 2)
    return (numbers[0], numbers[-1]) if numbers else None


def _edges(field: Field) -> Edges | None:
    """Reads one to four lengths, clockwise from the top. A missing one is as its opposite."""
    if not (numbers := list(_numbers(field, 4))):
        return None
    while len(numbers) < 4:
        numbers.append(numbers[max(0, len(numbers) - 2)])
    return Edges(*numbers)


def _numbers(field: Field, most: int) -> tuple[float, ...]:
    numbers = field.each(_number)
    if len(numbers) > most:
        field.error(f"“{field.name}” takes {most} numbers at most.", "Remove some.")
    return numbers[:most]


def _sides(field: Field) -> tuple[str, ...]:
    return field.each(lambda item: item.choice(_SIDES, "side"))


def _yes_or_no(field: Field) -> bool | None:
    return field.choice(_YES_OR_NO, "answer")
