from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.frame import Rect
from generator.layout.rules.flow import Block, break_pages, fewest_pages, fill, natural_height

PAGE = 500


def block(height, **fields):
    """Draws itself as the box that it was given."""
    return Block(height, lambda box: [box], **fields)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.tuples(st.integers(5, 200), st.integers(0, 60)), min_size=1, max_size=30))
def test_every_block_is_placed_once_in_order_and_on_the_page(sizes):
    blocks = [block(height, stretch=stretch) for height, stretch in sizes]
    pages = break_pages(blocks, PAGE, fewest_pages(blocks, PAGE)).pages
    assert [b for page in pages for b in page] == blocks
    for page in pages:
        boxes = fill(page, Rect(0, 0, 100, PAGE))
        assert all(a.bottom <= b.y for a, b in pairwise(boxes))
        assert boxes[-1].bottom <= PAGE + 1e-6


def test_pages_are_balanced_rather_than_filled_in_turn():
    pages = break_pages([block(50, space=0)] * 12, PAGE, 2).pages
    assert list(map(natural_height, pages)) == [300, 300]


@pytest.mark.parametrize(("keep", "page"), [(True, 1), (False, 0)])
def test_a_heading_stays_with_what_follows(keep, page):
    """The pages would be more even with the heading on the first, so only `keep` moves it."""
    heading = block(60, keep=keep)
    pages = break_pages([block(300), heading, block(400)], PAGE, 2).pages
    assert heading in pages[page]


def test_a_break_falls_between_sections_if_it_nearly_can():
    heading = block(20, keep=True, bookmark="Next")
    blocks = [block(100, stretch=30)] * 4 + [heading] + [block(100, stretch=40)] * 3
    assert break_pages([block(20), *blocks], PAGE, 2).pages[1][0] is heading


def test_too_few_pages_are_infinitely_bad():
    assert break_pages([block(300)] * 3, PAGE, 2).badness == float("inf")
