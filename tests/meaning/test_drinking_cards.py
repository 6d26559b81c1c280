"""What a player reads from the drinking game's cards."""

import pytest

from tests.meaning.decks import AMOUNTS, DRINKING, LABELS, RANKS, UNIT_ICON, VOTE_COLORS
from tests.meaning.pages import printed
from tests.meaning.places import gap, names, nearest

SUITS = ("clubs", "diamonds", "hearts", "spades")


def index(card, turn):
    """The rank and suit in the corner that is top left when the card is turned by this much."""
    signs = [sign for sign in card.icons(*SUITS) if abs(sign.turn) == turn]
    if not signs:
        return None
    sign = (max if turn else min)(signs, key=lambda sign: sign.x + sign.y)
    rank = nearest(sign, [word for word in card.words if word.turn == turn])
    assert gap(rank, sign) < sign.height
    return rank.name, sign.name


@pytest.fixture(scope="module")
def pack(look, ink):
    """Each front, by the rank and suit in its top corner."""
    pages = printed(DRINKING, "cards", layout="single", look=look, ink=ink)
    return {corner: page for page in pages if (corner := index(page, 0))}


def test_the_pack_has_every_card_with_the_same_index_either_way_up(pack):
    assert set(pack) == {(rank, suit) for rank in RANKS for suit in SUITS}
    assert [index(card, 180) for card in pack.values()] == list(pack)


def test_only_hearts_and_diamonds_are_red(pack):
    for suit in SUITS:
        card = pack["7", suit]
        sign = min(card.icons(suit), key=lambda sign: sign.x + sign.y)
        is_red = bool(card.colors(sign, {"red": DRINKING["colors"]["red-suit"]}))
        assert is_red == (suit in ("hearts", "diamonds")), suit


def test_a_penalty_card_shows_its_amount_by_its_unit(pack):
    cards = {rank: pack[rank, "clubs"] for rank in RANKS}
    read = {rank: nearest(card.label("chilies"), card.numbers) for rank, card in cards.items()}
    assert {rank: int(number.name) for rank, number in read.items()} == AMOUNTS


@pytest.mark.parametrize("rank", ["3", "6"])
def test_a_small_penalty_has_a_pip_for_each_unit(pack, rank):
    assert len(set(pack[rank, "clubs"].icons(UNIT_ICON))) == AMOUNTS[rank]


def test_a_named_penalty_has_its_own_name_and_icon(pack):
    words, icons = zip(*LABELS.values(), strict=True)
    for rank in RANKS:
        card = pack[rank, "clubs"]
        assert tuple(names(card.labels(*words) + card.icons(*icons))) == LABELS.get(rank, ())


def test_even_hearts_and_the_queen_keep_quiet_and_the_rest_snitch(pack, vote_icons):
    for rank in RANKS:
        quiet = rank in ("2", "4", "6", "8", "10", "Q")
        vote, word = ("cooperate", "Keep quiet") if quiet else ("defect", "Snitch")
        card = pack[rank, "hearts"]
        [emblem] = card.icons(*vote_icons.values())
        assert names(card.labels("Keep quiet", "Snitch")) == [word], rank
        assert emblem.name == vote_icons[vote], rank
        assert card.colors(emblem, VOTE_COLORS) == [vote], rank


@pytest.mark.parametrize(("suit", "partner"), [("diamonds", "spades"), ("spades", "diamonds")])
def test_a_pairing_card_names_its_pair_and_its_partner(pack, suit, partner):
    for pair, rank in enumerate(RANKS, start=1):
        card = pack[rank, suit]
        assert card.labels(f"Pair {pair}")
        assert nearest(card.phrase(f"You face the {rank}"), card.icons(*SUITS)).name == partner
