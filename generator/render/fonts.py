"""Shaped text as PDF operators, which copy as the text that was typed.

A glyph's code is its number in the font. The font's ToUnicode map gives each glyph one meaning,
and a cluster that the map would get wrong is marked with its ActualText.
Text is set at size 1, and scaled by the text matrix, so a word's operators serve for every size.
"""

import unicodedata
from functools import cache

from generator.render.document import Document
from generator.render.font_objects import add_outline_font, add_picture_font, glyph_width, utf16
from generator.text.color_glyphs import glyph_picture
from generator.text.face import Face
from generator.text.font_files import has_outlines
from generator.text.glyphs import Glyphs
from generator.text.graphemes import is_emoji
from generator.text.shaping import Cluster, Glyph

_ESCAPES = str.maketrans({character: f"\\{ord(character):03o}" for character in "()\\\r\n"})


class EmbeddedFonts:
    """All the fonts of one document."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._fonts: dict[Face, _Font] = {}
        self._words: dict[tuple[Face, str, bool], _Words] = {}

    def show(self, glyphs: Glyphs) -> str:
        """The operators that choose the font and show the glyphs."""
        face, text, language, right_to_left = glyphs
        key = face, language, right_to_left
        if (words := self._words.get(key)) is None:
            if face not in self._fonts:
                self._fonts[face] = _Font(face, f"F{len(self._fonts)}", self._document)
            words = self._words[key] = _Words(self._fonts[face], language, right_to_left)
        parts = text.split(" ")
        if right_to_left:
            parts.reverse()
        space = words[" "] if len(parts) > 1 else ""
        shown = space.join(map(words.__getitem__, parts)).replace(")(", "")
        return f"/{words.font.name} 1 Tf [{shown}] TJ".replace("[] TJ", "")

    def embed(self) -> None:
        """Adds the glyphs that were shown to the document."""
        for font in self._fonts.values():
            font.embed()


class _Words(dict[str, str]):
    """Each word's part of a TJ array, worked out once."""

    def __init__(self, font: "_Font", language: str, right_to_left: bool) -> None:
        self.font = font
        self._clusters = font.face.shaper(language, right_to_left).clusters
        self._show = cache(lambda cluster: font.show(cluster, right_to_left))

    def __missing__(self, word: str) -> str:
        shown = self[word] = "".join(map(self._show, self._clusters(word)))
        return shown


class _Font:
    """One face in one document."""

    def __init__(self, face: Face, name: str, document: Document) -> None:
        self.face, self.name, self._document = face, name, document
        self._has_outlines = has_outlines(face.font.face)
        self._blank = face.font.get_nominal_glyph(ord(" "))
        self._meanings: dict[int, str] = {}  # what the ToUnicode map is bound to say
        self._guesses: dict[int, str] = {}  # for readers that take no notice of ActualText
        self._codes: dict[int, str] = {}

    def show(self, cluster: Cluster, right_to_left: bool) -> str:
        text, glyphs = cluster
        if right_to_left and len(text) > 1 and len(glyphs) == 1 and not is_emoji(text):
            return self._show_letter_by_letter(cluster)
        number = glyphs[0].number
        if len(glyphs) == 1 and self._is_usual(number, text, right_to_left):
            self._meanings.setdefault(number, text)
        is_mapped = len(glyphs) == 1 and self._meanings.get(number) == text
        if not is_mapped and number == self._blank and len(glyphs) == 1:
            # Chrome's viewer passes over text that has no extent, as one blank has none.
            glyphs = (glyphs[0]._replace(advance=glyphs[0].advance / 2),) * 2
        for index, glyph in enumerate(glyphs):
            self._guesses.setdefault(
                glyph.number,
                " " if glyph.number == self._blank else text[index : index + 1] or "\u200b",
            )
        shown = "".join([self._positioned(glyph, text) for glyph in glyphs])
        if is_mapped:
            return shown
        return f"] TJ /Span <</ActualText <FEFF{utf16(text)}>>> BDC [{shown}] TJ EMC ["

    def _show_letter_by_letter(self, ligature: Cluster) -> str:
        """The ligature stands for its first letter, and unpainted glyphs for the others.

        Viewers reverse right-to-left text, but only some reverse the letters of a ligature.
        """
        unpainted = [
            self.show(Cluster(letter, (Glyph(number, 0, 0, 0),)), True)
            for letter in reversed(ligature.text[1:])
            if (number := self.face.font.get_nominal_glyph(ord(letter)) or self._blank)
        ]
        first = self.show(ligature._replace(text=ligature.text[0]), True)
        return f"] TJ 3 Tr [{''.join(unpainted)}] TJ 0 Tr [{first}"

    def embed(self) -> None:
        meanings = self._guesses | self._meanings
        if self._has_outlines:
            add_outline_font(self._document, self.name, self.face, meanings)
        else:
            add_picture_font(self._document, self.name, None, 0, " ")

    def _is_usual(self, number: int, text: str, right_to_left: bool) -> bool:
        """Whether the glyph mostly means this text, and is not standing in or mirrored."""
        if number == self._blank:
            return text == " "
        if len(text) > 1:  # a ligature, unless the rest is invisible
            return is_emoji(text) or number != self.face.font.get_nominal_glyph(ord(text[0]))
        return not (right_to_left and unicodedata.mirrored(text))

    def _positioned(self, glyph: Glyph, text: str) -> str:
        number, advance, dx, dy = glyph
        if number not in self._codes:
            self._codes[number] = self._code(number, text)
        shift = round(dx * 1000)
        back = round(glyph_width(self.face, number) + shift - advance * 1000)
        shown = f"{f' {-shift}' if shift else ''}{self._codes[number]}{back or ''}"
        return f"] TJ {dy:.3f} Ts [{shown}] TJ 0 Ts [" if dy else shown

    def _code(self, number: int, text: str) -> str:
        picture = glyph_picture(self.face, number)
        if picture is None and self._has_outlines:
            return f"({number.to_bytes(2).decode('latin-1').translate(_ESCAPES)})"
        name = f"{self.name}-{number}"
        add_picture_font(self._document, name, picture, glyph_width(self.face, number), text)
        return f"] TJ /{name} 1 Tf <01> Tj /{self.name} 1 Tf ["
