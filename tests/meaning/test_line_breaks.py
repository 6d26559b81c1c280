"""Chinese and Japanese have no spaces, so their lines break between characters."""

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from tests.meaning.decks import dilemma, jailbreak
from tests.meaning.pages import page_with, printed
from tests.meaning.places import names

STORIES = {
    "chinese": "桌上只剩一个包子，你们两个人都很饿。可以一人一半，也可以趁对方不注意先拿走。",
    "japanese": "パンがひとつだけのこっています。はんぶんにわけるか、さきにとるか、えらんで。",
    # With so many stops, lines that were merely cut at the edge would start with one.
    "stops": "一、二、三、好的，" * 9 + "走。",
}


def write_font(path, characters):
    """A TrueType font that draws each character as a triangle, one em wide."""
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    pen.lineTo((500, 700))
    pen.lineTo((900, 0))
    pen.closePath()
    codes = {ord(character): f"uni{ord(character):04X}" for character in sorted(characters)}
    glyphs = [".notdef", *codes.values()]
    font = FontBuilder(1000)
    font.setupGlyphOrder(glyphs)
    font.setupCharacterMap(codes)
    font.setupGlyf(dict.fromkeys(glyphs, pen.glyph()))
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 100)))
    font.setupHorizontalHeader(ascent=880, descent=-120)
    font.setupNameTable({"familyName": "Triangles", "styleName": "Regular", "psName": "Triangles"})
    font.setupOS2(fsType=0, sTypoAscender=880, sTypoDescender=-120, sCapHeight=700)
    font.setupPost()
    font.save(path)


@pytest.mark.parametrize("name", STORIES)
def test_a_story_with_no_spaces_wraps_and_no_line_starts_with_a_stop(tmp_path, name):
    story = STORIES[name]
    write_font(tmp_path / "triangles.ttf", story)
    deck = jailbreak(
        dilemma("Pair", [3, 0], [5, 1], story=story), fonts={"fallback": "triangles.ttf"}
    )
    card = page_with(printed(deck, "cards", tmp_path.iterdir(), layout="single"), "Pair")
    lines = names(sorted(card.matching(f"[{story}]+"), key=lambda line: line.y))
    assert "".join(lines) == story
    assert len(lines) > 1
    assert not any(line[0] in "，。、" for line in lines)
