from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.layout.blocks import Block
from generator.layout.boxes import Box
from generator.layout.paginator import Paginator
from tests.layout.regions import laid

PAGE = 500
PAGINATOR = Paginator(PAGE, lambda box: box.height)


def block(height, grow=0, name="", **fields):
    return Block(Box(height=height, grow=grow, name=name), **fields)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.tuples(st.integers(5, 200), st.integers(0, 60)), min_size=1, max_size=30))
def test_every_block_is_placed_once_in_order_and_on_the_page(sizes):
    blocks = [block(height, grow, f"block {n}") for n, (height, grow) in enumerate(sizes)]
    pages = PAGINATOR.break_pages(blocks, PAGINATOR.fewest_pages(blocks)).pages
    assert [b for page in pages for b in page] == blocks
    for page in pages:
        frame = laid(PAGINATOR.page(page), 100, PAGE)
        places = [frame.find(b.box.name) for b in page]
        assert all(a.bottom <= b.y for a, b in pairwise(places))
        assert places[-1].bottom <= PAGE + 1e-6


def test_pages_are_balanced_rather_than_filled_in_turn():
    pages = PAGINATOR.break_pages([block(50, space=0)] * 12, 2).pages
    assert list(map(PAGINATOR.natural_height, pages)) == [300, 300]


@pytest.mark.parametrize(("keep", "page"), [(True, 1), (False, 0)])
def test_a_heading_stays_with_what_follows(keep, page):
    """The pages would be more even with the heading on the first, so only `keep` moves it."""
    heading = block(60, keep=keep)
    assert heading in PAGINATOR.break_pages([block(300), heading, block(400)], 2).pages[page]


def test_a_break_falls_between_sections_if_it_nearly_can():
    heading = block(20, keep=True, bookmark="Next")
    blocks = [block(100, grow=30)] * 4 + [heading] + [block(100, grow=40)] * 3
    assert PAGINATOR.break_pages([block(20), *blocks], 2).pages[1][0] is heading


def test_too_few_pages_are_infinitely_bad():
    assert PAGINATOR.break_pages([block(300)] * 3, 2).badness == float("inf")
