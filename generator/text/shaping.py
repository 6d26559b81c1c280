"""Words to positioned glyphs, by HarfBuzz: kerning, ligatures, marks and joining."""

from functools import lru_cache
from itertools import pairwise
from math import fsum  # unlike sum, it rounds alike in every version of Python
from typing import NamedTuple

import uharfbuzz

STAND_INS = {"\u2010": "-", "\u2011": "-"}  # for hyphens that many fonts lack
_MOST_CACHED = 30_000
_FIRST_BEYOND_LATIN = "\u0370"


class Glyph(NamedTuple):
    """A glyph's number, how far it moves the pen, and how far right of and above the pen it is."""

    number: int
    advance: float
    dx: float
    dy: float


class Cluster(NamedTuple):
    """Glyphs that together stand for some characters, such as a ligature or a syllable."""

    text: str
    glyphs: tuple[Glyph, ...]


class Shaper:
    """Shapes text for one font, language and direction. Lengths are in ems.

    No script joins letters across a space, so each word is shaped alone, and only once.
    """

    def __init__(self, font: uharfbuzz.Font, language: str, right_to_left: bool) -> None:
        self._font, self._language, self._right_to_left = font, language, right_to_left
        self._em: int = font.face.upem
        self._blank: int = font.get_nominal_glyph(ord(" ")) or 0
        self._stand_ins = {
            ord(lacking): other
            for lacking, other in STAND_INS.items()
            if not font.get_nominal_glyph(ord(lacking))
        }
        self.clusters = lru_cache(_MOST_CACHED)(self._clusters)
        self.width = lru_cache(_MOST_CACHED)(self._width)

    def _width(self, text: str) -> float:
        if " " in text and len(text) > 1:
            words = text.split(" ")
            return fsum(map(self.width, words)) + self.width(" ") * (len(words) - 1)
        return fsum([glyph.advance for cluster in self.clusters(text) for glyph in cluster.glyphs])

    def _clusters(self, word: str) -> list[Cluster]:
        """A word's clusters, from left to right."""
        parts = _by_script(word)
        if self._right_to_left:
            parts.reverse()
        return [cluster for part in parts for cluster in self._shape(part)]

    def _shape(self, text: str) -> list[Cluster]:
        buffer = uharfbuzz.Buffer()
        buffer.add_codepoints(list(map(ord, text.translate(self._stand_ins))))
        buffer.language = self._language
        buffer.direction = "rtl" if self._right_to_left else "ltr"
        buffer.guess_segment_properties()
        buffer.cluster_level = uharfbuzz.BufferClusterLevel.MONOTONE_CHARACTERS
        buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        uharfbuzz.shape(self._font, buffer)
        em = self._em
        found: dict[int, list[Glyph]] = {}
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
            number = info.codepoint or self._blank  # never the box of a missing character
            glyph = Glyph(number, place.x_advance / em, place.x_offset / em, place.y_offset / em)
            found.setdefault(info.cluster, []).append(glyph)
        ends = dict(pairwise([*sorted(found), len(text)]))
        return [
            Cluster(text[start : ends[start]], tuple(glyphs)) for start, glyphs in found.items()
        ]


@lru_cache(maxsize=4096)
def script_of(character: str) -> str | None:
    """Its script's ISO 15924 code, such as `Hebr`. A sign that scripts share has none."""
    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints([ord(character)])
    buffer.guess_segment_properties()
    return buffer.script or None


def _by_script(word: str) -> list[str]:
    """HarfBuzz follows one script's rules at a time."""
    if not word or max(word) < _FIRST_BEYOND_LATIN:
        return [word] if word else []
    parts, current = [""], None
    for character in word:
        script = script_of(character) or current
        if current and script != current:
            parts.append("")
        parts[-1] += character
        current = script
    return parts
