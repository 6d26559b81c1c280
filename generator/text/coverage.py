"""The error for characters that no font can print, which names a font that can."""

import unicodedata

from generator.diagnostics import Problems, key, place_of, shorten
from generator.text.fonts import Font
from generator.text.graphemes import is_emoji
from generator.text.shaping import script_of

# Noto names its other families after Unicode's own name for the script.
_FAMILIES = {
    "Hani": "Noto Sans SC (or TC or JP)",
    "Bopo": "Noto Sans TC",
    "Hira": "Noto Sans JP",
    "Kana": "Noto Sans JP",
    "Hang": "Noto Sans KR",
    "Tibt": "Noto Serif Tibetan",
    "Nkoo": "Noto Sans NKo",
    **dict.fromkeys(("Latn", "Grek", "Cyrl"), "Noto Sans"),
}


def report_missing(text: str, font: Font, problems: Problems) -> None:
    """Reports one error for each font that the text needs."""
    if not (missing := font.missing(text)):
        return
    by_family: dict[str | None, list[str]] = {}
    for grapheme in missing:
        by_family.setdefault(_family(grapheme), []).append(grapheme)
    if "Noto Sans JP" in by_family:  # it has the ideographs too
        by_family["Noto Sans JP"] += by_family.pop(_FAMILIES["Hani"], [])
    if len(by_family) > 1:  # a script's font has its punctuation too
        by_family.pop(None, None)
    for family, found in by_family.items():
        message = f"No font has {', '.join(map(_describe, found[:3]))}, in “{shorten(text)}”."
        problems.error_once(family or found[0], place_of(text), message, _fix(family, found[0]))


def _family(grapheme: str) -> str | None:
    """A free font that has this grapheme."""
    if is_emoji(grapheme):
        return "Noto Color Emoji"
    if script := next(filter(None, map(script_of, grapheme)), None):
        from fontTools.unicodedata import script_name

        name = script_name(script, None)
        return _FAMILIES.get(script) or (name and f"Noto Sans {name}")
    signs = {"So": "Noto Sans Symbols 2", "Sm": "Noto Sans Math"}
    return signs.get(unicodedata.category(grapheme[0]))


def _fix(family: str | None, grapheme: str) -> str:
    role = "emoji" if is_emoji(grapheme) else "fallback"
    file = (family or "my-font").partition(" (")[0].replace(" ", "")
    setting = key("fonts", f"{{{role}: {file}.ttf}}")
    if family is None:
        return (
            f"Use another character, or put a font that has it beside the deck and add {setting}."
        )
    return (
        f"Get a font such as {family}, which is free at fonts.google.com/noto. "
        f"Put its file beside the deck, and name it as in {setting}."
    )


def _describe(grapheme: str) -> str:
    codes = " ".join(f"U+{ord(character):04X}" for character in grapheme)
    name = unicodedata.name(grapheme, "").lower() if len(grapheme) == 1 else ""
    return f"“{grapheme}” ({f'{codes} {name}'.strip()})"
