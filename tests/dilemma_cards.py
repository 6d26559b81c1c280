"""Dilemmas and random decks for tests."""

from unittest.mock import patch

from generator.building.sources import open_source
from generator.diagnostics import Problems
from generator.games.jailbreak.deck import Deck, Dilemma, Reward
from generator.games.jailbreak.random_decks import random_deck
from generator.options import parse_options

STANDARD = open_source("jailbreak", Problems())


def card(cooperate=(3, 0), defect=(5, 1), *twists, **fields):
    """The rows are as in a file, with (points, job) for a typed reward."""
    rows = [
        tuple(Reward(*cell) if isinstance(cell, tuple) else Reward(cell) for cell in row)
        for row in (cooperate, defect)
    ]
    return Dilemma("Title", "Story", *rows, twists=twists, **fields)


def deck_of(*cards, **fields):
    return Deck("Deck", cards, **fields)


def drawn(players=None, **options):
    return random_deck(parse_options(players=players, **options), Problems())


def first_draw(players=None, **options):
    """Skips the simulation, for tests of what the cards are."""
    with patch("generator.games.jailbreak.dealing.draw.shortfall", return_value=0):
        return drawn(players, **options)
