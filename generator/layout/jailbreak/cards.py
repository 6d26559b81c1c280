"""Every card of a Jailbreak kit, in printing order."""

from generator.frame import Card
from generator.games.jailbreak.deck import Deck
from generator.layout.backs import card_back
from generator.layout.emblems import card_number
from generator.layout.jailbreak.dilemma_card import DilemmaCards
from generator.layout.style import Style
from generator.layout.vote_card import vote_art
from generator.progress import Progress, quietly
from generator.theory.payoffs import Vote


def jailbreak_cards(
    deck: Deck, style: Style, blanks: int = 0, progress: Progress = quietly
) -> list[Card]:
    """Dilemmas keep their numbers when those too large for the table are left out."""
    fronts = DilemmaCards(style, deck)
    back = card_back(style, style.phrases("jailbreak.dilemma-back"), "two-ways", bent=True)
    cards = [
        Card("dilemma", number, dilemma.title, fronts.front(dilemma, number), back)
        for number, dilemma in progress(deck.playable(deck.players), "Laying out")
    ]
    first_vote = deck.card_count + 1
    votes = _vote_cards(deck, style, first_vote)
    first_blank = first_vote + len(votes)
    name = style.phrases("jailbreak.blank")
    write_ins = [
        Card("dilemma", number, name, fronts.blank_front(number), back)
        for number in range(first_blank, first_blank + blanks)
    ]
    return cards + votes + write_ins


def _vote_cards(deck: Deck, style: Style, first_number: int) -> list[Card]:
    """In pairs, so that one player's two cards come off the same part of a sheet."""
    votes, phrases = deck.votes, style.phrases
    back = card_back(style, phrases("jailbreak.vote-back"), "two-keys")
    pair = []
    for vote, own_name, own_motto in (
        (Vote.COOPERATE, votes.cooperate, votes.cooperate_motto),
        (Vote.DEFECT, votes.defect, votes.defect_motto),
    ):
        name = own_name or phrases(f"jailbreak.{vote}")
        motto = phrases(f"jailbreak.{vote}-motto") if own_motto is None else own_motto
        pair.append((name, vote_art(style, vote, name, motto)))
    return [
        Card("vote", number, name, style.card_frame([art, *card_number(style, number)]), back)
        for number, (name, art) in enumerate(pair * deck.vote_pairs, first_number)
    ]
