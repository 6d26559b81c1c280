"""Routes for random cards, and for a deck's balance."""

from generator.diagnostics import Problems
from generator.editing.drafts import draft_of
from generator.games.registry import dealer
from generator.web.request import Answer, Request


def deal(request: Request) -> Answer:
    return {"deck": draft_of(dealer().random_deck(request.deal_options(), request.problems))}


def reroll(request: Request) -> Answer:
    """Draws one card again. A mistake in the deck, even in that card, does not stand in the way."""
    draft, index = request.get("deck", dict), request.get("index", int)
    cards = draft.get("dilemmas")
    if not isinstance(cards, list) or index not in range(len(cards)):
        raise request.malformed("index")
    # The loader leaves out the cards that it cannot read, so this one goes first.
    draft = draft | {"dilemmas": [cards[index], *cards[:index], *cards[index + 1 :]]}
    deck = request.game(request.with_stand_ins(draft, Problems()), Problems())
    rejected = [str(title) for title in request.get("rejected", list, [])]
    deck = dealer().reroll_card(deck, 0, request.deal_options(), rejected)
    return {"card": draft_of(deck)["dilemmas"][0]}


def verdict(request: Request) -> Answer:
    return _ask_of_sound_deck(request, "verdict")


def balance(request: Request) -> Answer:
    return _ask_of_sound_deck(request, "balance")


def _ask_of_sound_deck(request: Request, question: str) -> Answer:
    job = request.job()
    request.problems.raise_errors()
    return request.ask(job.game, question)
