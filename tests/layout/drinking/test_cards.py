"""The drinking game's deck as it comes out of the PDF."""

import pytest

from generator.units import MM
from tests import pdfs
from tests.kits import part


def fronts(source="drinking", **options):
    return part("cards", source, layout="single", bleed="0", **options)


@pytest.mark.parametrize(
    ("options", "pairing", "penalty", "decision"),
    [
        ({}, 26, 13, 13),
        ({"players": 7}, 7, 13, 13),
        ({"players": 30}, 30, 13, 13),
        ({"players": 10, "variant": "quick"}, 10, 26, 20),
        ({"players": 4, "blanks": 2}, 4, 15, 13),
    ],
)
def test_how_many_cards_there_are_of_each_kind(options, pairing, penalty, decision):
    texts = pdfs.page_texts(fronts(**options))
    counts = [
        sum(f"{k} card" in text for text in texts) for k in ("Pairing", "Penalty", "Decision")
    ]
    assert counts == [pairing, penalty, decision]
    assert [int(text.split()[-1]) for text in texts] == list(range(1, sum(counts) + 1))


def test_cards_show_their_meaning_and_both_corner_indexes():
    texts = pdfs.page_texts(fronts("themed", players=5))
    assert "PAIR 2" in texts[2]
    assert "WITNESS" in texts[4]
    assert "2 sips Apple-tini Q Q" in texts[16]
    assert "SNITCH" in texts[18]
    assert "KEEP QUIET" in texts[19]


@pytest.mark.parametrize(
    ("variant", "first", "last"),
    [("random-pairs", "YOU PLAY", "YOU WATCH"), ("bracket", "then the 2", "WITNESS")],
)
def test_pairing_cards_follow_the_variant(variant, first, last):
    texts = pdfs.page_texts(fronts(players=5, variant=variant))
    assert first in texts[0]
    assert last in texts[4]


@pytest.mark.parametrize("card_size", ["poker", "bridge", "tarot", "63x63mm"])
def test_no_text_crosses_the_safe_zone_or_is_under_7_points(card_size):
    pdf = fronts("themed", card_size=card_size, players=21, variant="bracket", blanks=1)
    for page in pdfs.pages(pdf):
        for char in page.chars:
            assert 3 * MM <= char["x0"] <= char["x1"] <= page.width - 3 * MM
            assert 3 * MM <= char["top"] <= char["bottom"] <= page.height - 3 * MM
            assert char["size"] >= 6.99


@pytest.mark.parametrize("ink", ["color", "low"])
def test_no_card_gives_itself_away_by_its_back_its_edge_or_its_ink(ink):
    images = pdfs.images(fronts("themed", players=21, ink=ink, duplex="long-edge"), dpi=144)
    faces, backs = images[::2], images[1::2]
    assert len({back.tobytes() for back in backs}) == 1
    for kind in (faces[:21], faces[21:34], faces[34:]):
        weights = list(map(pdfs.ink, kind))
        assert max(weights) - min(weights) < 0.03
    for face in faces:
        face.paste("black", (10, 10, face.width - 10, face.height - 10))
    assert len({face.tobytes() for face in faces}) == 1


@pytest.mark.parametrize("name", ["cards", "backs"])
def test_low_ink_covers_under_a_tenth_of_any_sheet(name):
    sheets = pdfs.images(part(name, "face-value", ink="low", layout="tight"))
    assert max(map(pdfs.ink, sheets)) < 0.10
