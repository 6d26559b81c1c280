"""Decodes the bytes of a text file."""

import codecs
import re
from array import array
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from generator.diagnostics import Place, Source, failure
from generator.formats.characters import CONTROL_CHARACTER
from generator.formats.limits import MOST_VALUES, too_large

SAVE_AS_UTF8 = "Save the file as UTF-8 (in Excel, as “CSV UTF-8”)."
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
_ODD_SPACE = re.compile("[\x0b\x0c\x85\u1680\u2000-\u2006\u2008-\u200a\u2028\u2029\u205f]")
_FENCE = re.compile(r"\A```\w*(?=\n)|(?<=\n)```\s*\Z")  # comes along with a pasted example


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
    """Returns a file's text, with \\n for every line end. Raises DeckError if it is not text."""
    encoding = evident_encoding(data)
    try:
        text, doubt = data.decode(encoding or "utf-8"), None
    except UnicodeDecodeError:
        text = data.decode(encoding or "cp1252", errors="replace")
        doubt = re.compile("\ufffd") if encoding else _NOT_WESTERN
    text = re.sub("\r\r?\n|\r", "\n", text).rstrip("\x1a\0")
    text = _ODD_SPACE.sub(" ", text.replace("\ufeff", ""))
    if " " not in text and ":\xa0" in text:  # copying from a web page can replace every space
        text = text.replace("\xa0", " ")
    text = _FENCE.sub("", text) if "```" in text else text
    source = Source(name, Lines(text))
    if text.count("\n") > MOST_VALUES:
        raise too_large(Place(source))
    if "\0" in text:
        raise failure(
            "This is not a text file.",
            "Save it as plain text or, if it is a workbook, end its name in .xlsx or .ods.",
            Place(source),
        )
    if doubt and (found := doubt.search(text)):
        message = "This line is in an encoding that cannot be told for certain."
        raise failure(message, SAVE_AS_UTF8, Place(source, line_at(text, found.start())))
    if found := CONTROL_CHARACTER.search(text):
        message = f"This line holds the control character U+{ord(found[0]):04X}."
        raise failure(message, "Delete it.", Place(source, line_at(text, found.start())))
    return text, source


def line_at(text: str, index: int) -> int:
    return text.count("\n", 0, index) + 1


def evident_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in the zero half of each Latin letter.
    even, odd = data[0:200:2].count(0), data[1:200:2].count(0)
    if max(even, odd) > len(data[:200]) / 4 > 8 * min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None
