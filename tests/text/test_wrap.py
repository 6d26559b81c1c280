from hypothesis import given, settings
from hypothesis import strategies as st

from generator.text.fonts import Fonts
from generator.text.wrap import Paragraph

BODY = Fonts({})["body"]
words = st.lists(st.text("AVTawilé-/Ж♣", min_size=1, max_size=12), min_size=1, max_size=30)


@settings(derandomize=True, deadline=None)
@given(words, st.floats(1, 30), st.booleans())
def test_lines_keep_every_character_and_fit(words, width, even):
    text = " ".join(words)
    paragraph = Paragraph(text, BODY)
    lines = paragraph.lines(width, even)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert len(lines) == len(paragraph.breaks(width))
    # Kerning across a place where a word may break is not counted.
    assert max(map(BODY.width, lines)) <= max(width, paragraph.widest_word) + 0.3


def test_a_line_may_end_at_a_hyphen_but_not_inside_a_short_word():
    assert Paragraph("a well-meaning T-shirt", BODY).lines(4) == ["a well-", "meaning", "T-shirt"]


def test_even_lines_leave_no_word_stranded():
    paragraph = Paragraph("one two one two one two", BODY)
    assert paragraph.lines(10) == ["one two one two one", "two"]
    assert paragraph.lines(10, even=True) == ["one two one", "two one two"]


def test_a_paragraph_does_not_end_in_a_lone_short_word():
    assert Paragraph("one two " * 5 + "one", BODY).lines(10)[-1] == "two one"
