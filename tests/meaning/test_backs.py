"""What a player sees of a card that lies face down."""

from collections import defaultdict

from tests.meaning.decks import DRINKING, EXTRAS, dilemma, jailbreak
from tests.meaning.pages import printed
from tests.meaning.places import nearest

DECK = jailbreak(
    dilemma("Pair", [3, 0], [5, 1]),
    dilemma("Trio", [7, 5, 0], [9, 6, 1]),
    votes={"pairs": 2, "cooperate-motto": "Side by side.", "defect-motto": "So long."},
    extras=EXTRAS,
)
# Words that only one kind of front has
KINDS = {
    "Your points": "Dilemma",
    "Side by side.": "Vote",
    "So long.": "Vote",
    "Fire Drill": "Event",
    "Lights Out": "Event",
    "Spare Key": "Favour",
}


def test_each_kind_of_card_has_one_back_which_is_its_own(look):
    pages = printed(DECK, "cards", layout="single", duplex="long-edge", blanks=1, look=look)
    backs = defaultdict(list)
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        [kind] = [kind for words, kind in KINDS.items() if front.phrases(words)]
        backs[kind].append(back)
    assert {kind: len(its) for kind, its in backs.items()} == {
        "Dilemma": 3,
        "Vote": 4,
        "Event": 3,
        "Favour": 1,
    }
    for kind, its in backs.items():
        assert len({back.pixels for back in its}) == 1, kind
        named = [name for name in backs if its[0].phrases(name)]
        assert named == ([] if (look, kind) == ("plain", "Vote") else [kind])


def test_no_back_tells_one_card_of_the_drinking_game_from_another(look):
    backs = printed(DRINKING, "backs", layout="single", players=5, blanks=1, look=look)
    assert len(backs) > 13 + 5
    assert len({back.pixels for back in backs}) == 1


def test_a_sheet_turned_over_left_to_right_has_each_kinds_back_behind_it():
    read = []
    for fronts, backs in zip(printed(DECK, "cards"), printed(DECK, "backs"), strict=True):
        labels = backs.labels(*set(KINDS.values()))
        for mark in fronts.phrases(*KINDS):
            behind = mark._replace(left=fronts.width - mark.right, right=fronts.width - mark.left)
            read.append((mark.name, nearest(behind, labels).name))
    assert set(read) == set(KINDS.items())
