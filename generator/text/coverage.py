"""The error for characters that no font can print."""

from generator.diagnostics import Problems, place_of, shorten
from generator.text.fonts import Font
from generator.text.scripts import describe, normalized, why_unsettable


def report_missing(text: str, font: Font, problems: Problems) -> None:
    if text.isascii() and font.face.characters.issuperset(text):
        return
    plain = normalized(text)
    if reason := why_unsettable(plain):
        problems.error_once(
            "script",
            place_of(text),
            f"In “{shorten(text)}”, {reason}.",
            "Write it in Latin, Greek or Cyrillic letters, or put it in a picture (image).",
        )
    elif missing := font.missing(plain):
        problems.error_once(
            missing[0],
            place_of(text),
            f"No font has {', '.join(map(describe, missing[:3]))}, in “{shorten(text)}”.",
            "Use another character, or put a TrueType font that has it beside the deck and "
            "add the line fonts: {fallback: my-font.ttf}",
        )
