"""Shaped text as PDF operators, which copy as the text that was typed.

A glyph's code is its number in the font, and the ToUnicode map gives each code one meaning. A glyph
with a second meaning gets a second code, if its font allows. Any other cluster that the map would
get wrong is marked with its ActualText.
Text is set at size 1, and scaled by the text matrix, so a word's operators serve for every size.
"""

import unicodedata
from functools import cache

from generator.render.document import Document
from generator.render.font_objects import (
    Code,
    add_outline_font,
    add_picture_font,
    glyph_width,
    utf16,
)
from generator.text.color_glyphs import glyph_picture
from generator.text.face import Face
from generator.text.font_files import has_outlines
from generator.text.glyphs import Glyphs
from generator.text.graphemes import is_emoji
from generator.text.shaping import Cluster, Glyph

_CODES = 0xFFFF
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
        self._pictures: dict[int, str | None] = {}  # the name of each colour glyph's own font
        self._aliases: dict[tuple[int, str], int] = {}  # by glyph and meaning
        self._first_alias: int = face.font.face.glyph_count
        # Only TrueType outlines can be embedded with a table from codes to glyphs.
        is_truetype = "glyf" in face.font.face.table_tags
        self._most_aliases = _CODES - self._first_alias if is_truetype else 0

    def show(self, cluster: Cluster, right_to_left: bool) -> str:
        text, glyphs = cluster
        if len(glyphs) == 1:
            if shown := self._mapped(glyphs[0], text, right_to_left):
                return shown
            if glyphs[0].number == self._blank:
                # Chrome's viewer passes over text that has no extent, as one blank has none.
                glyphs = (glyphs[0]._replace(advance=glyphs[0].advance / 2),) * 2
        for index, glyph in enumerate(glyphs):
            guess = " " if glyph.number == self._blank else text[index : index + 1]
            self._guesses.setdefault(glyph.number, guess or "\u200b")
        shown = "".join([self._positioned(glyph, glyph.number, text) for glyph in glyphs])
        return f"] TJ /Span <</ActualText <FEFF{utf16(text)}>>> BDC [{shown}] TJ EMC ["

    def embed(self) -> None:
        if self._has_outlines:
            meanings = self._guesses | self._meanings
            codes = {number: Code(number, text) for number, text in meanings.items()}
            codes |= {code: Code(*alias) for alias, code in self._aliases.items()}
            add_outline_font(self._document, self.name, self.face, codes)
        else:
            add_picture_font(self._document, self.name, None, 0, " ")

    def _mapped(self, glyph: Glyph, text: str, right_to_left: bool) -> str | None:
        """Shows a glyph by a code that means this text, if there can be one."""
        number, blank = glyph.number, self._blank
        can_alias = len(self._aliases) + len(text) <= self._most_aliases
        can_alias = can_alias and not self._picture_font(number, text)
        if right_to_left and len(text) > 1 and can_alias and blank and not is_emoji(text):
            # Viewers reverse right-to-left text, but only some reverse the letters of a ligature.
            # So it stands for its first letter, and a blank for each of the others.
            letters = [(Glyph(blank, 0, 0, 0), letter) for letter in reversed(text[1:])]
            return "".join(self._aliased(*letter) for letter in [*letters, (glyph, text[0])])
        if self._is_usual(number, text, right_to_left):
            self._meanings.setdefault(number, text)
        if self._meanings.get(number) == text:
            return self._positioned(glyph, number, text)
        return self._aliased(glyph, text) if can_alias and number != blank else None

    def _is_usual(self, number: int, text: str, right_to_left: bool) -> bool:
        """Whether the glyph mostly means this text, and is not standing in or mirrored."""
        if number == self._blank:
            return text == " "
        if len(text) > 1:  # a ligature, unless the rest is invisible
            return is_emoji(text) or number != self.face.font.get_nominal_glyph(ord(text[0]))
        return not (right_to_left and unicodedata.mirrored(text))

    def _aliased(self, glyph: Glyph, text: str) -> str:
        unused = self._first_alias + len(self._aliases)
        return self._positioned(glyph, self._aliases.setdefault((glyph.number, text), unused), text)

    def _positioned(self, glyph: Glyph, code: int, text: str) -> str:
        number, advance, dx, dy = glyph
        if font := self._picture_font(number, text):
            shown = f"] TJ /{font} 1 Tf <01> Tj /{self.name} 1 Tf ["
        else:
            shown = f"({code.to_bytes(2).decode('latin-1').translate(_ESCAPES)})"
        shift = round(dx * 1000)
        back = round(glyph_width(self.face, number) + shift - advance * 1000)
        shown = f"{f' {-shift}' if shift else ''}{shown}{back or ''}"
        return f"] TJ {dy:.3f} Ts [{shown}] TJ 0 Ts [" if dy else shown

    def _picture_font(self, number: int, text: str) -> str | None:
        """A glyph that is not a plain outline is embedded as a font of its own."""
        if number not in self._pictures:
            picture, name = glyph_picture(self.face, number), None
            if picture or not self._has_outlines:
                name, width = f"{self.name}-{number}", glyph_width(self.face, number)
                add_picture_font(self._document, name, picture, width, text)
            self._pictures[number] = name
        return self._pictures[number]
