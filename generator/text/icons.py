"""Icons by name or by emoji: our own drawings, then the icon font's glyphs, as outlines."""

import re
from functools import cache
from typing import Any

import uharfbuzz

from generator.resources import ART, FONTS, package_file, read_data
from generator.text.outline import Outline, Step, from_svg_path, transformed

ICON_SIZE = 100.0  # outlines are centred in a square of this side


def is_icon(name: str) -> bool:
    return name in _drawings() or name in _glyphs()


def icon_names() -> list[str]:
    return sorted({*_drawings(), *_glyphs()})


@cache
def icon_for_character(character: str) -> str | None:
    """The icon that stands for an emoji or a suit sign, if there is one."""
    for name, drawing in _drawings().items():
        if character in drawing.get("characters", ""):
            return name
    for name, characters in read_data(ART / "emoji.yaml").items():
        if character in characters:
            return str(name)
    is_letter_or_private = ord(character) < 0x2000 or 0xE000 <= ord(character) <= 0xF8FF
    glyph = None if is_letter_or_private else _font().get_nominal_glyph(ord(character))
    return str(_font().get_glyph_name(glyph)) if glyph else None


@cache
def icon_aliases() -> dict[str, str]:
    """The icon set's other names for its icons, such as `beer` and `home`."""
    entry = read_data(FONTS / "fonts.yaml")["icons"]
    css = package_file(entry["package"], entry["aliases"]).read_text(encoding="utf-8")
    rules = re.findall(r'\.fa-([\w-]+)::before \{\s+content: "\\(\w+)"', css)
    glyphs = {alias: _font().get_nominal_glyph(int(code, 16)) for alias, code in rules}
    return {alias: _font().get_glyph_name(glyph) for alias, glyph in glyphs.items() if glyph}


@cache
def icon_outline(name: str) -> Outline:
    if name in _drawings():
        return from_svg_path(_drawings()[name]["path"])
    glyph = _glyphs()[name]
    left, top, width, height = _font().get_glyph_extents(glyph)  # height is negative
    scale = ICON_SIZE / max(width, -height, _font().face.upem * 0.95)
    middle = ICON_SIZE / 2
    dx, dy = middle - (left + width / 2) * scale, middle + (top + height / 2) * scale
    return transformed(_glyph_outline(glyph), scale, dx, dy)


def _glyph_outline(glyph: int) -> Outline:
    steps: list[Step] = []
    pen = uharfbuzz.DrawFuncs()  # with no quadratic handler, HarfBuzz supplies cubics
    pen.set_move_to_func(lambda x, y, _: steps.append(("m", (x, -y))))
    pen.set_line_to_func(lambda x, y, _: steps.append(("l", (x, -y))))
    pen.set_cubic_to_func(lambda a, b, c, d, x, y, _: steps.append(("c", (a, -b, c, -d, x, -y))))
    pen.set_close_path_func(lambda _: steps.append(("h", ())))
    _font().draw_glyph(glyph, pen, None)
    return tuple(steps)


def _drawings() -> dict[str, dict[str, str]]:
    return read_data(ART / "drawings.yaml")  # type: ignore[no-any-return]


@cache
def _font() -> Any:
    entry = read_data(FONTS / "fonts.yaml")["icons"]
    return uharfbuzz.Font(
        uharfbuzz.Face(package_file(entry["package"], entry["file"]).read_bytes())
    )


@cache
def _glyphs() -> dict[str, int]:
    return {_font().get_glyph_name(glyph): glyph for glyph in range(1, _font().face.glyph_count)}
