"""Routes for random cards, and for a deck's balance."""

from flask import Blueprint, abort

from generator.diagnostics import Problems
from generator.editing.drafts import draft_of
from generator.games.registry import dealer
from generator.options import parse_options
from generator.web.exchange import Answer, answer, ask, sent, sent_if_any, sent_job, sound_game

dealing = Blueprint("dealing", __name__)


@dealing.post("/random")
def random() -> Answer:
    problems = Problems()
    options = parse_options(
        players=sent_if_any("players", int),
        cards=sent_if_any("cards", int),
        theme=sent_if_any("theme", str) or (),
    )
    deck = dealer().random_deck(options, problems)
    return answer(problems.diagnostics, deck=draft_of(deck))


@dealing.post("/reroll")
def reroll() -> Answer:
    deck, index = sound_game(), sent("index", int)
    if index not in range(len(draft_of(deck).get("dilemmas", ()))):
        abort(400, "The deck has no such card.")
    deck = dealer().reroll_card(deck, index, parse_options(theme=sent_if_any("theme", str) or ()))
    return answer((), card=draft_of(deck)["dilemmas"][index])


@dealing.post("/balance")
def balance() -> Answer:
    job = sent_job()
    job.problems.raise_errors()
    return answer((), **ask(job.game, "balance"))
