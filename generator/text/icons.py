"""Icons by name or by emoji: our own drawings, the icon font and the emoji font, as outlines."""

import re
from functools import cache, lru_cache
from typing import Any

import uharfbuzz

from generator.resources import ART, FONTS, package_file, read_data
from generator.text.face import Face, open_face
from generator.text.graphemes import is_emoji
from generator.text.outline import Outline, from_svg_path, glyph_outline, transformed

ICON_SIZE = 100.0  # outlines are centred in a square of this side
_MODIFIERS = re.compile("[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")  # nothing to a one-colour icon


def is_icon(name: str) -> bool:
    return name in _drawings() or name in _glyphs()


def icon_names() -> list[str]:
    return sorted({*_drawings(), *_glyphs()})


def drawing_for(sign: str) -> str | None:
    """The name of our own drawing of a sign, such as a suit."""
    sign = _MODIFIERS.sub("", sign)
    found = (name for name, art in _drawings().items() if sign in set(art.get("characters", "")))
    return next(found, None)


@lru_cache(maxsize=4096)
def icon_for_character(sign: str) -> str | None:
    """The icon for an emoji or a sign. An emoji that only the emoji font has is its own name."""
    if drawing := drawing_for(sign):
        return drawing
    plain = _MODIFIERS.sub("", sign)
    for name, characters in read_data(ART / "emoji.yaml").items():
        if plain in set(characters):
            return str(name)
    is_sign = len(plain) == 1 and plain >= "\u2000" and not "\ue000" <= plain <= "\uf8ff"
    if is_sign and (glyph := _font().get_nominal_glyph(ord(plain))):
        return str(_font().get_glyph_name(glyph))
    return sign if sign and (is_sign or is_emoji(sign)) and _emoji_glyph(sign) else None


@cache
def icon_aliases() -> dict[str, str]:
    """The icon set's other names for its icons, such as `beer` and `home`."""
    entries = read_data(ART / "icon-aliases.yaml").items()
    return {alias: name for name, aliases in entries for alias in aliases.split()}


@cache
def icon_outline(name: str) -> Outline:
    if name in _drawings():
        return from_svg_path(_drawings()[name]["path"])
    font = _font() if name.isascii() else emoji_face().font
    glyph = _glyphs()[name] if name.isascii() else _emoji_glyph(name)
    left, top, width, height = font.get_glyph_extents(glyph)  # height is negative
    scale = ICON_SIZE / max(width, -height, font.face.upem * 0.95)
    middle = ICON_SIZE / 2
    dx, dy = middle - (left + width / 2) * scale, middle + (top + height / 2) * scale
    return transformed(glyph_outline(font, glyph), (scale, scale), (dx, dy))


def emoji_face() -> Face:
    entry = read_data(FONTS / "fonts.yaml")["emoji"]
    return open_face(package_file(entry["package"], entry["file"])).at_weight(int(entry["weight"]))


def _emoji_glyph(emoji: str) -> int:
    """The emoji font's one glyph for it, or 0."""
    face = emoji_face()
    glyphs = [glyph for cluster in face.shaper().clusters(emoji) for glyph in cluster.glyphs]
    return glyphs[0].number if len(glyphs) == 1 and emoji[0] in face.characters else 0


@cache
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
