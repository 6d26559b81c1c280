from math import inf

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.text.fonts import Fonts
from generator.text.paragraph import Breaking, Paragraph, Span

FONTS = Fonts({})
BODY = FONTS["body"]
words = st.lists(st.text("AVTawilé-/Ж", min_size=1, max_size=12), min_size=1, max_size=30)


def texts(lines):
    return ["".join(run.content.text for run in line.runs) for line in lines]


def wrapped(text, width, breaking=Breaking.WORDS, even=False, language="en"):
    return texts(Paragraph([Span(text, BODY)], language).lines(width, breaking, even))


@settings(derandomize=True, deadline=None)
@given(words, st.floats(1, 30), st.sampled_from(Breaking), st.booleans())
def test_lines_keep_every_letter_and_fit(words, width, breaking, even):
    text = " ".join(words)
    paragraph = Paragraph([Span(text, BODY)])
    lines = paragraph.lines(width, breaking, even)
    assert [*filter(str.isalpha, "".join(texts(lines)))] == [*filter(str.isalpha, text)]
    assert len(lines) == paragraph.line_count(width, breaking)
    # Kerning across a place where a word may break is not counted.
    assert max(line.width for line in lines) <= max(width, paragraph.widest_piece(breaking)) + 0.3


def test_a_line_may_end_at_a_hyphen_but_not_inside_a_short_word():
    assert wrapped("a well-meaning T-shirt", 4) == ["a well-", "meaning", "T-shirt"]


def test_even_lines_leave_no_word_stranded():
    assert wrapped("one two one two one two", 10) == ["one two one two one", "two"]
    assert wrapped("one two one two one two", 10, even=True) == ["one two one", "two one two"]


def test_a_paragraph_does_not_end_in_a_lone_short_word():
    assert wrapped("one two " * 5 + "one", 10)[-1] == "two one"


def test_a_newline_ends_a_line_and_a_blank_line_is_kept():
    assert wrapped("one\n\ntwo", inf) == ["one", "", "two"]
    assert wrapped("", inf) == [""]


def test_spans_follow_each_other_at_their_own_scale():
    spans = [Span("Hi ", FONTS["title"], 2), Span("", BODY, icon="key"), Span(" you", BODY)]
    paragraph = Paragraph(spans)
    [(width, (lead, icon, rest))] = paragraph.lines(inf, Breaking.WORDS)
    assert lead.width == pytest.approx(2 * lead.content.width)
    assert (icon.x, icon.span, icon.content) == (lead.width, 1, "key")
    assert rest.x + rest.width == pytest.approx(width) == pytest.approx(paragraph.width)
