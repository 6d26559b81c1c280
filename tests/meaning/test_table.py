"""What a player reads from the drinking game's one-page table."""

import pytest

from tests.meaning import drinking_tables
from tests.meaning.decks import (
    AMOUNTS,
    CAP,
    DRINKING,
    LABELS,
    OUTCOMES,
    UNIT_ICON,
    VOTE_COLORS,
)
from tests.meaning.pages import printed
from tests.meaning.places import heading_of, is_beside, names, nearest, row_of

TAKE, HAND_OUT = UNIT_ICON, "hand-point-right"


@pytest.fixture(scope="module")
def table(look, ink):
    [page] = printed(DRINKING, "table", look=look, ink=ink)
    return page


def test_each_outcome_is_under_their_choice_and_in_the_row_of_yours(table):
    assert drinking_tables.outcomes(table) == OUTCOMES


def test_each_choice_has_its_emblem_and_colour(table, vote_icons):
    for headings in drinking_tables.headings(table):
        for vote, heading in zip(vote_icons, headings, strict=True):
            assert nearest(heading, table.icons(*vote_icons.values())).name == vote_icons[vote]
            assert table.colors(heading, VOTE_COLORS) == [vote]


def test_each_row_says_which_cards_make_its_choice(table):
    rows, _ = drinking_tables.headings(table)
    keys = [table.label("Even or Q"), table.label("Odd or A, J, K")]
    assert [row_of(key, rows) for key in keys] == rows


def test_the_small_cards_show_which_you_take_and_which_you_hand_out(table):
    sentences = {table.label(text): cell for cell, text in OUTCOMES.items()}
    captions = table.labels("yours", "middle", "theirs")
    assert len(captions) == 3 * len(OUTCOMES)
    shown = {cell: {} for cell in OUTCOMES}
    for icon in table.icons(TAKE, HAND_OUT):
        caption = nearest(icon, table.lines)
        if caption.name in names(captions):
            shown[sentences[nearest(caption, sentences)]][caption.name] = icon.name
    assert shown == {
        ("Keep Quiet", "They keep quiet"): {"middle": TAKE},
        ("Keep Quiet", "They snitch"): {"yours": TAKE, "theirs": TAKE},
        ("Snitch", "They keep quiet"): {"yours": HAND_OUT, "middle": HAND_OUT, "theirs": TAKE},
        ("Snitch", "They snitch"): {"yours": TAKE, "middle": TAKE, "theirs": HAND_OUT},
    }


def test_each_penalty_is_under_its_rank(table):
    amounts, labels = drinking_tables.penalties(table, below=table.label("The penalty cards"))
    assert amounts == AMOUNTS
    assert labels == {rank: label for rank, (label, _) in LABELS.items()}


def test_a_named_penalty_has_its_icon_in_its_place(table):
    for label, icon in LABELS.values():
        amount = heading_of(table.label(label), table.numbers)
        mark = table.icon(icon)
        assert nearest(mark, table.labels(*map(str, AMOUNTS.values()))).name == amount.name


def test_the_cap_is_under_its_heading(table):
    headings = [table.label("Cap"), *drinking_tables.rank_headings(table)]
    assert heading_of(table.phrase(f"{CAP} chilies"), headings).name == "Cap"


def test_each_kind_of_card_has_its_suits_beside_it(table):
    signs = table.icons("clubs", "diamonds", "hearts", "spades")
    headings = {role: table.label(f"{role} cards") for role in DRINKING["suits"]}
    for role, suits in DRINKING["suits"].items():
        own = [sign for sign in signs if nearest(sign, list(headings.values())) == headings[role]]
        assert sorted(names(sign for sign in own if is_beside(sign, headings[role]))) == suits
