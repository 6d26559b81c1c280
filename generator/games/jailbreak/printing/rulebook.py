"""The fields of Jailbreak's rulebook."""

from collections.abc import Sequence

from generator.components.rulebook.figures import annotated, exhibits
from generator.components.rulebook.manuscript import Cover, Manuscript, numbered, table
from generator.frame import Card
from generator.games.jailbreak import wording
from generator.games.jailbreak.deck import Deck, Dilemma
from generator.games.jailbreak.example import worked_example
from generator.games.jailbreak.printing.cards import NO_FAMILY
from generator.games.jailbreak.printing.contents import Contents
from generator.games.jailbreak.rules_text import RulesText, playing_time
from generator.looks.style import Style
from generator.text.entries import Entry
from generator.text.phrases import joined
from generator.theory.families import Family, classify


def jailbreak_rules(deck: Deck, style: Style, cards: Sequence[Card]) -> Manuscript:
    text = RulesText(deck)
    say, kit = text.say, Contents(deck, style, cards, text.say)
    specimen, half = max(kit.dilemmas, key=_clarity), -(-text.score_sheet_turns // 2)
    # A deck or its look may hide the family at the foot of its cards.
    named = kit.dilemmas if kit.front(specimen).find("kind") else []
    present = {classify(card.payoffs) or NO_FAMILY for card in named}
    families = [name for name in (*Family, NO_FAMILY) if name in present]
    seed = "" if deck.seed is None else say("credit-seed", seed=deck.seed)
    card, scene, rows = worked_example(deck)
    fields = {
        "table": kit.on_the_table(),
        "set_up": numbered(text.set_up()),
        "deal": table(text.deal_table()),
        "turn_order": text.turn_intro(),
        "turn_pictures": exhibits(kit.through_a_turn(specimen)),
        "turn": numbered(text.turn()),
        "turn_rules": text.new_rules(),
        "ending": [text.ending()],
        "rulings": text.rulings(),
        "card": kit.front(specimen),
        "card_notes": annotated(style, kit.front(specimen), text.card_notes(bool(named))),
        "scene": scene,
        "example_card": kit.front(card),
        "example": [row._asdict() | {"tiles": kit.in_hand(row.tiles)} for row in rows],
        "special": wording.special_rules(deck),
        "special_tiles": wording.special_tiles(deck),
        "variants": text.variants(bool(kit.blanks)),
        "families": [Entry(say(f"dilemma.{own}"), say(f"theory-{own}"), own) for own in families],
        "credit": joined([say("credit"), seed]),
        "sheet_note": text.score_sheet().text,
        "parts": [{"turns": list(range(first, first + half))} for first in (1, half + 1)],
        "players": max(text.lengths),
        "brief_set_up": [text.brief_set_up()],
        "brief_turn": numbered(text.brief_turn()),
        "brief_rules": text.brief_rules(),
        "brief_ending": [text.brief_ending()],
    }
    facts = [text.players(), say("dilemma-cards", count=len(kit.dilemmas)), playing_time(deck)]
    hand = [kit.vote_fronts[0], kit.front(kit.dilemmas[0]), kit.vote_fronts[1]]
    cover = Cover(deck.title, say("tagline"), say("pitch"), facts, hand)
    more_to_cut = "jailbreak-rules.cut-tiles" if kit.tiles else ""
    return Manuscript(cover, kit.in_the_box(), more_to_cut, fields)


def _clarity(card: Dilemma) -> tuple[bool, ...]:
    """The best card to learn from is for two, and has a single, simple special rule."""
    simple = len(card.twists) == 1 and not card.jobs and not card.note and not card.pick
    return card.participants == 2, simple, bool(card.twists or card.pick or card.jobs)
