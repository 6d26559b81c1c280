"""Warns when a user's layout of a dilemma leaves off something that only some cards say."""

from generator.diagnostics import shorten
from generator.games.jailbreak.deck import Deck
from generator.games.jailbreak.wording import rule_lines
from generator.looks.style import Style


def warn_of_omissions(deck: Deck, style: Style) -> None:
    """Such a card would look finished, and be played wrongly."""
    if (place := style.own_templates().get("dilemma")) is None:
        return
    with_rules = (card for card in deck.in_play if rule_lines(card, deck))
    not_pairs = (card for card in deck.in_play if card.participants > 2 or card.leaves_out_active)
    for field, template, what, cards in (
        ("rules", "special-rules", "the special rules", with_rules),
        ("who", "people", "who takes part", not_pairs),
    ):
        if not style.prints("dilemma", field) and (card := next(cards, None)):
            message = f"This layout leaves {what} off cards such as “{shorten(card.title)}”."
            style.problems.warn(place, message, f"Add the part {{use: {template}}}.")
