"""Routes for random Jailbreak cards, and for a deck's balance."""

from flask import Blueprint, abort

from generator.diagnostics import Problems
from generator.editing.drafts import draft_of
from generator.games.game import Game
from generator.games.jailbreak.analysis import analyze_deck
from generator.games.jailbreak.deck import Deck
from generator.games.jailbreak.random_decks import random_deck, reroll_card
from generator.options import parse_options
from generator.web.exchange import Answer, answer, sent, sent_if_any, sent_job, sound_game

dealing = Blueprint("dealing", __name__)


@dealing.post("/random")
def random() -> Answer:
    problems = Problems()
    options = parse_options(
        players=sent_if_any("players", int),
        cards=sent_if_any("cards", int),
        theme=sent_if_any("theme", str) or (),
    )
    deck = random_deck(options, problems)
    return answer(problems.diagnostics, deck=draft_of(deck))


@dealing.post("/reroll")
def reroll() -> Answer:
    deck, index = _jailbreak(sound_game()), sent("index", int)
    if index not in range(len(deck.dilemmas)):
        abort(400, "The deck has no such card.")
    deck = reroll_card(deck, index, parse_options(theme=sent_if_any("theme", str) or ()))
    return answer((), card=draft_of(deck)["dilemmas"][index])


@dealing.post("/balance")
def balance() -> Answer:
    job = sent_job()
    job.problems.raise_errors()
    return answer((), **analyze_deck(_jailbreak(job.game)).verdict._asdict())


def _jailbreak(game: Game) -> Deck:
    return game if isinstance(game, Deck) else abort(400, "This needs a Jailbreak deck.")
