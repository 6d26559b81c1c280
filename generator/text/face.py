"""One font file: its characters, and the kerned width of words in it."""

from functools import lru_cache
from math import fsum  # unlike sum, it rounds alike in every version of Python
from pathlib import Path
from zlib import crc32

import uharfbuzz

# Kerning alone: one glyph for each character keeps the PDF's text searchable.
_FEATURES = dict.fromkeys(("liga", "clig", "calt", "ccmp", "rlig", "locl"), False)
_MOST_CACHED_WORDS = 30_000


class Face:
    """Lengths are in ems: multiply by the type size."""

    def __init__(self, path: Path) -> None:
        self.path = path
        content = path.read_bytes()
        self.checksum = f"{crc32(content):08x}"
        face = uharfbuzz.Face(content)
        self._font = uharfbuzz.Font(face)
        self._em: int = face.upem
        self.characters = frozenset(map(chr, face.unicodes))
        self.advances = lru_cache(_MOST_CACHED_WORDS)(self._shape)
        self.word_width = lru_cache(_MOST_CACHED_WORDS)(lambda word: fsum(self.advances(word)))
        self.space = self.word_width(" ")
        capital = self._font.get_glyph_extents(self._font.get_nominal_glyph(ord("H")) or 0)
        self.cap_height: float = capital.y_bearing / self._em if "H" in self.characters else 0.7

    def width(self, text: str) -> float:
        words = text.split(" ")
        return fsum(map(self.word_width, words)) + self.space * (len(words) - 1)

    def _shape(self, word: str) -> list[float]:
        """How far the pen moves after each character, kerning included."""
        buffer = uharfbuzz.Buffer()
        buffer.add_str(word)
        buffer.guess_segment_properties()
        uharfbuzz.shape(self._font, buffer, _FEATURES)
        positions = buffer.glyph_positions or ()
        if len(positions) == len(word):
            return [position.x_advance / self._em for position in positions]
        glyphs = (self._font.get_nominal_glyph(ord(character)) or 0 for character in word)
        return [self._font.get_glyph_h_advance(glyph) / self._em for glyph in glyphs]


@lru_cache(maxsize=32)
def open_face(path: Path, version: str = "") -> Face:
    """`version` tells a file from an earlier one at the same path."""
    return Face(path)
