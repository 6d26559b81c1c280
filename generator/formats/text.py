"""Bytes to text, and text as it was typed to text as it is printed."""

import codecs
import re
import unicodedata
from array import array
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from generator.diagnostics import Place, Problems, Source, failure, shorten
from generator.formats.limits import MOST_VALUES, too_large

_SAVE_AS_UTF8 = "Save the file as UTF-8 (in Excel, as “CSV UTF-8”)."
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
# What Windows-1252 makes of other encodings: UTF-8's pairs, a word of nothing but accents
# (Cyrillic, Greek), a sign or a capital inside a word (Mac, DOS, Central European), or nothing.
_NOT_WESTERN = re.compile(
    "[ÂÃ][\xa1-\xbf]|â€|[À-ÿ]{4}|[A-Za-z][‚ƒ„†‡ˆ‰Š‹ŒŽŸ¡-ª¬¯±³µ¶¸¹¼-ÖØ-Þ][a-z]|[a-z]Ž|\ufffd"
    "|[¯³¹][a-z]|[a-z][¯³¹]{2}"
)
# The accented letters of each common language that Windows-1252 serves.
_WESTERN_ALPHABETS = ("äöüßé", "àâçéèêëîïôœùûü", "áéíóúüñ", "àáâãçéêíóôõú", "àèéìòù", "åäöæøé")
_ODD_SPACE = re.compile("[\x0b\x0c\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]")
_FENCE = re.compile(r"\A```\w*(?=\n)|(?<=\n)```\s*\Z")  # comes along with a pasted example
CONTROL_CHARACTER = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ufffe\uffff]")


class Lines(Sequence[str]):
    """A text's lines, found only if a diagnostic quotes one."""

    def __init__(self, text: str) -> None:
        self._text = text + "\n"

    @cached_property
    def _starts(self) -> Sequence[int]:
        return array("I", (found.end() for found in re.finditer("^|\n", self._text)))

    def __len__(self) -> int:
        return len(self._starts) - 1

    def __getitem__(self, index: Any) -> Any:
        return self._text[self._starts[index] : self._starts[index + 1] - 1]


def decode(data: bytes, name: str) -> tuple[str, Source]:
    """A file's text, with \\n for every line end and nothing invisible in it."""
    encoding = _evident_encoding(data)
    try:
        text, doubt = data.decode(encoding or "utf-8"), None
    except UnicodeDecodeError:
        text = data.decode(encoding or "cp1252", errors="replace")
        doubt = re.compile("\ufffd") if encoding else _NOT_WESTERN
    text = _visible(re.sub("\r\r?\n|\r", "\n", text).rstrip("\x1a\0"))
    text = _FENCE.sub("", text) if "```" in text else text
    source = Source(name, Lines(text))
    if text.count("\n") > MOST_VALUES:
        raise too_large(Place(source))
    if "\0" in text:
        raise failure(
            "This is not a text file.",
            "Save it as plain text or, if it is an Excel workbook, end its name in .xlsx.",
            Place(source),
        )
    if doubt and (found := doubt.search(text)):
        message = "This line is in an encoding that cannot be told for certain."
        raise failure(message, _SAVE_AS_UTF8, Place(source, line_at(text, found.start())))
    if found := CONTROL_CHARACTER.search(text):
        message = f"This line holds the control character U+{ord(found[0]):04X}."
        raise failure(message, "Delete it.", Place(source, line_at(text, found.start())))
    return text, source


def warn_if_guessed(data: bytes, name: str, problems: Problems) -> None:
    """Polish, Czech or Turkish, read as Windows-1252, has words that no Western language could."""
    text = data.decode("utf-8", errors="replace")
    if "\ufffd" not in text or _evident_encoding(data):
        return
    text, source = decode(data, name)
    for word in re.finditer(r"[^\W\d_]+", text):
        accented = {letter for letter in word[0].lower() if not letter.isascii()}
        if not any(map(accented.issubset, _WESTERN_ALPHABETS)):
            message = f"The file is read as Windows-1252, so this line has “{shorten(word[0])}”."
            place = Place(source, line_at(text, word.start()))
            problems.warn(place, message, f"If that is wrong: {_SAVE_AS_UTF8}")
            return


def line_at(text: str, index: int) -> int:
    return text.count("\n", 0, index) + 1


def tidy(text: str, keep_lines: bool = False) -> str:
    """Composed accents, single spaces and, with `keep_lines`, single line breaks."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    if keep_lines:
        return "\n".join(filter(None, (" ".join(line.split()) for line in text.splitlines())))
    return " ".join(text.split())


def _visible(text: str) -> str:
    return _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text))


def _evident_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in the zero half of each Latin letter.
    even, odd = data[0:200:2].count(0), data[1:200:2].count(0)
    if max(even, odd) > len(data[:200]) / 4 > 8 * min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None
