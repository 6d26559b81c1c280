"""What a buyer reads from the box, against what the kit's own sheets hold."""

from functools import cache

import pytest

from tests.meaning.decks import DRINKING, EXTRAS, dilemma, jailbreak
from tests.meaning.pages import printed

JAILBREAK = jailbreak(
    dilemma("Pair", [3, 0], [5, 1], copies=4),
    dilemma("Too Large", [9, 7, 5, 0], [11, 9, 6, 1]),
    tiles=[{"value": 1, "count": 23}, {"value": 2, "count": 14, "job": "Baker"}],
    extras=EXTRAS,
)
# Each has its deck, its options, and what the box calls the cards that bear certain words.
KITS = {
    "jailbreak": (
        JAILBREAK,
        {"players": 4, "blanks": 1},
        {
            "dilemmas": ["Your points"],
            "vote cards": ["We are in this together", "Nothing personal"],
            "event cards": ["Event"],
            "favour card": ["Favour"],
        },
    ),
    "drinking": (
        DRINKING,
        {"players": 6, "blanks": 2},
        {f"{kind} cards": [f"{kind} card"] for kind in ("pairing", "penalty", "decision")},
    ),
}


@cache
def counted(game):
    deck, options, kinds = KITS[game]
    cards = printed(deck, "cards", layout="single", **options)
    counts = {kind: sum(bool(card.phrases(*kinds[kind])) for card in cards) for kind in kinds}
    assert sum(counts.values()) == len(cards)
    return counts


@cache
def box(game, look):
    deck, options, _ = KITS[game]
    return printed(deck, "box", look=look, **options)


@pytest.mark.parametrize("game", KITS)
def test_the_box_counts_each_kind_of_card_in_the_kit(game, look):
    sheet, counts = box(game, look)[0], counted(game)
    heading = sheet.label("In this box")
    for kind, count in counts.items():
        assert sheet.phrase(f"{count} {kind}").y > heading.y
    assert sheet.phrases(f"Holds {sum(counts.values())} unsleeved cards")


def test_the_box_of_tiles_counts_the_tiles_on_the_sheet(look):
    [tiles] = printed(JAILBREAK, "tiles", players=4)
    _, sheet = box("jailbreak", look)
    heading, count = sheet.label("In this box"), len(tiles.numbers)
    assert sheet.phrases(f"{heading.name} {count} point tiles")
    assert sheet.phrases(f"Holds {count} loose point tiles")
