"""Kerned text as PDF operators, in fonts that reportlab subsets and embeds."""

from functools import cache, lru_cache

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from generator.text.face import Face
from generator.text.fonts import Fonts

_SIZE = "\0"  # stands for the type size in a cached word


class EmbeddedFont(dict[str, str]):
    """One face in one document: each word's part of a TJ array, worked out once."""

    def __init__(self, face: Face, canvas: Canvas) -> None:
        self._face = face
        self._font = _reportlab_font(face)
        self._document = canvas._doc
        self._glyph = cache(self._embed)
        self._space = self[" "]
        self._name = self._subset_name(0)

    def show(self, text: str, size: float) -> str:
        words = self._space.join(map(self.__getitem__, text.split(" ")))
        points = f"{size:g}"
        return f"{self._name} {points} Tf [{words.replace(_SIZE, points)}] TJ"

    def __missing__(self, word: str) -> str:
        pairs = zip(map(self._glyph, word), self._face.advances(word), strict=True)
        kerned = [
            f"{code}{round(width - advance * 1000) or ''}" for (code, width), advance in pairs
        ]
        shown = self[word] = "".join(kerned).replace("><", "")
        return shown

    def _embed(self, character: str) -> tuple[str, float]:
        """The operators that show it inside a TJ array, and its width with no kerning."""
        [(subset, code)] = self._font.splitString(character, self._document)
        glyph = f"<{code.hex()}>"
        if subset:  # a font of more than 255 characters is embedded in several subsets
            other, first = self._subset_name(subset), self._subset_name(0)
            glyph = f"] TJ {other} {_SIZE} Tf {glyph} Tj {first} {_SIZE} Tf ["
        return glyph, self._font.face.getCharWidth(ord(character))

    def _subset_name(self, subset: int) -> str:
        return str(self._font.getSubsetInternalName(subset, self._document))


class EmbeddedFonts(dict[Face, EmbeddedFont]):
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas

    def __missing__(self, face: Face) -> EmbeddedFont:
        font = self[face] = EmbeddedFont(face, self._canvas)
        return font


@cache
def initial_font_name() -> str:
    """A TrueType font for a canvas to start with; otherwise it refers to Helvetica, unembedded."""
    font = _reportlab_font(Fonts({})["body"].face)
    pdfmetrics.registerFont(font)
    return str(font.fontName)


@lru_cache(maxsize=32)
def _reportlab_font(face: Face) -> TTFont:
    font = TTFont(f"face-{face.checksum}", face.path, asciiReadable=False)
    # Two files with one PostScript name would otherwise be embedded as one.
    font.face.name += f"-{face.checksum}".encode()
    return font
