"""Warns when a file that is read as Windows-1252 may be in another Windows code page."""

import re

from generator.diagnostics import Place, Problems, shorten
from generator.formats.text import SAVE_AS_UTF8, decode, evident_encoding, line_at

_WORD = re.compile(r"[^\W\d_]+")
# The accented letters of each common language, by the code page that serves it.
# Some have the letters of their usual loan words too.
_WESTERN = ("äöüßé", "àâçéèêëîïôœùûü", "áéíóúüñ", "àáâãçéêíóôõú", "àèéìòù", "åäöæøé")
_OTHERS = {
    "cp1250": (
        *("áčďéěíňóřšťúůýžäöü", "áäčďéíľňóôšťúýž", "ąćęłńóśźżé"),  # Czech, Slovak, Polish
        *("áéíóöőúüű", "čćđšžé", "ăâîşţ"),  # Hungarian, Croatian, Romanian
    ),
    "cp1254": ("âçğıîöşûü",),  # Turkish
    "cp1257": ("āčēģīķļņšūž",),  # Latvian
}


def warn_if_guessed(data: bytes, name: str, problems: Problems) -> None:
    """Warns of a word that no Western language has, or that another code page reads as well."""
    if evident_encoding(data) or "\ufffd" not in data.decode("utf-8", errors="replace"):
        return
    text, source = decode(data, name)
    rival = _rival_letters({letter for letter in set(text) if letter.isalpha()})
    for found in _WORD.finditer(text):
        word, other = found[0], found[0].translate(rival)
        if other != word or not any(map(_accented(word).issubset, _WESTERN)):
            message = f"The file is read as Windows-1252, so this line has “{shorten(word)}”."
            doubt = f"If it should be “{shorten(other)}”" if other != word else "If that is wrong"
            place = Place(source, line_at(text, found.start()))
            problems.warn(place, message, f"{doubt}: {SAVE_AS_UTF8}")
            return


def _rival_letters(letters: set[str]) -> dict[int, str]:
    """Returns another reading of these letters that makes them all one language's, if any does."""
    for code_page, alphabets in _OTHERS.items():
        reading = {ord(c): c.encode("cp1252").decode(code_page, errors="replace") for c in letters}
        accented = _accented("".join(reading.values()))
        differs = any(chr(code) != letter for code, letter in reading.items())
        if differs and any(map(accented.issubset, alphabets)):
            return reading
    return {}


def _accented(text: str) -> set[str]:
    return {letter for letter in text.replace("İ", "i").lower() if not letter.isascii()}
