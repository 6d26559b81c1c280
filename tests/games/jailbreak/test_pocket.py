"""pocket.pdf as it comes out."""

import re
from dataclasses import replace

import pytest

from generator.games.jailbreak.deck import GAME_LENGTH
from generator.games.jailbreak.pocket_deck import one_game
from generator.games.jailbreak.simulation.measure import Simulator
from generator.games.jailbreak.verdict import Grade, judge
from generator.units import CARD_SIZES
from tests import pdfs
from tests.dilemma_cards import STANDARD
from tests.kits import files, part, write_deck


def cards_for(pdf, players):
    """How many of the printed dilemmas a table of this size may use, by the marks at their feet."""
    text = " ".join(pdfs.page_texts(pdf)[1:])
    too_large = [n for n in re.findall(r"(\d)\+ players", text) if int(n) > players]
    return text.count("YOUR POINTS") - len(too_large)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_four_sheets_hold_a_game_for_any_table(paper):
    pdf = part("pocket", paper=paper)
    assert len(pdfs.pages(pdf)) == 4
    assert all(cards_for(pdf, players) >= length for players, length in GAME_LENGTH.items())


@pytest.mark.parametrize("players", GAME_LENGTH)
def test_a_sized_game_has_just_its_cards(players):
    pdf = part("pocket", players=players)
    assert cards_for(pdf, players) == cards_for(pdf, 8) == GAME_LENGTH[players]
    assert len(pdfs.pages(pdf)) == 3


def test_it_is_low_in_ink_whatever_the_option_and_cuts_to_true_size():
    pdf = part("pocket", paper="a4")
    assert max(map(pdfs.ink, pdfs.images(pdf))) < 0.1
    assert len(pdfs.pieces(pdfs.pages(pdf)[1], *CARD_SIZES["poker"])) == 9


def test_it_needs_nothing_that_it_lacks():
    pdf = part("pocket", paper="letter")
    assert not re.search(r"(?i)\btiles?\b|vote cards?|veto", pdfs.text(pdf))
    assert "Empty hand Cooperate Coin in hand Defect" in pdfs.page_texts(pdf)[0]
    assert " ".join(map(str, range(1, 19))) in pdfs.page_texts(pdf)[0]
    assert min(char["size"] for char in pdfs.pages(pdf)[0].chars) >= 7


def test_the_classic_rules_have_no_resting():
    assert "resting" in pdfs.text(part("pocket", paper="a4"))
    assert "resting" not in pdfs.text(part("pocket", variant="classic"))


def test_a_small_table_gets_its_cards_even_if_large_ones_come_first(tmp_path):
    large = {"rewards": {"cooperate": [4, 4, 0], "defect": [5, 1, 1]}, "copies": 30}
    deck = write_deck(tmp_path, large, {"copies": 30})
    pdf = files(deck, only="pocket", paper="letter")["pocket.pdf"]
    assert (len(pdfs.pages(pdf)), cards_for(pdf, 3), cards_for(pdf, 8)) == (4, 15, 24)


def test_it_is_not_in_the_default_kit():
    assert "pocket.pdf" not in files()
    assert STANDARD.dilemmas[0].title in pdfs.text(part("pocket", paper="a4"))


@pytest.mark.parametrize("players", [3, 5, 8])
def test_its_cards_play_fairly_and_hand_out_every_job_that_they_name(players):
    deck = replace(STANDARD, dilemmas=one_game(STANDARD), players=players, tiles=())
    assert {job for card in deck.in_play for job in card.marked_jobs} == set(deck.jobs)
    simulator = Simulator(deck)
    figures = [simulator.measure(players, 10_000, 3)], [simulator.suspense(players, 8_000, 3)]
    assert judge(deck, *figures).grade is Grade.BALANCED
