"""The pocket game: one game's dilemmas and a page of rules, on as few sheets as can be.

It has no backs, vote cards or tiles. A coin in the fist is the secret vote, and scores are written.
"""

from dataclasses import replace

from generator.components.rulebook.manuscript import numbered, table
from generator.components.sheet_labels import labeller
from generator.components.single_page import single_page
from generator.diagnostics import Problems, counted
from generator.frame import Frame, Page
from generator.games.jailbreak import wording
from generator.games.jailbreak.deck import OTHER_JOB_ICON, Deck
from generator.games.jailbreak.pocket_deck import pocket_deck
from generator.games.jailbreak.printing.cards import dilemma_fronts
from generator.games.jailbreak.rules_text import RulesText, playing_time
from generator.games.protocol import Document
from generator.impose.setup import Duplex, Layout
from generator.impose.sheets import impose
from generator.looks.style import Style
from generator.options import Options
from generator.text.entries import Entry, PhraseGroup
from generator.text.phrases import joined

_BORDER = 4.0  # low-ink cards need no bleed, only a gap before the crop marks
_ZOOMS = [percent / 100 for percent in range(110, 71, -2)]


def pocket_game(deck: Deck, options: Options, problems: Problems) -> Document | None:
    if not deck.table_sizes:
        return None
    deck = pocket_deck(deck)
    say = deck.phrases
    style = Style(deck.look, say, problems, options.card_size, 0, True, deck.branding)
    fronts = dilemma_fronts(deck.numbered(), deck, style)
    setup = replace(options.setup, layout=Layout.TIGHT, bleed=_BORDER)
    sheets = impose(fronts, [], setup, labeller(style, deck.title, say("pocket.name"))).fronts
    pages = [Page(_rules_page(deck, style, options)), *sheets]
    title = say("sheet.name", title=deck.title, part=say("pocket.name"))
    contents, advice = f"the rules and {counted(len(fronts), 'dilemma')}", "one-sided, plain paper"
    return Document("pocket.pdf", title, pages, contents, len(pages), advice, Duplex.NONE)


def _rules_page(deck: Deck, style: Style, options: Options) -> Frame:
    text, say = RulesText(deck), PhraseGroup(deck.phrases, "pocket")
    (_, dealing, _, first), (draw, pick, vote, score) = text.set_up(), text.turn()
    scoring = joined([say("score-text"), "" if deck.is_classic else say("score-rest")])
    rules = text.new_rules()  # of which the first is on resting, which a coin shows here
    rules[:1] = [rule._replace(text=say("resting-text")) for rule in rules[:1]]
    jobs = [Entry(text.say("jobs"), say("jobs-text"), OTHER_JOB_ICON)] if deck.jobs else []
    facts = [say("name"), text.say("tagline"), text.players(), playing_time(deck)]
    page = style.box(
        "pocket-page",
        title=deck.title,
        facts=say("rules.separator").join(facts),
        set_up=numbered([say.entry("cut"), say.entry("coins"), dealing, first]),
        deal=table(text.deal_table()),
        turn_order=text.turn_intro(),
        turn=numbered([draw, pick, Entry(vote.lead, say("vote-text")), Entry(score.lead, scoring)]),
        ending=[text.ending()],
        rulings=rules + text.rulings(with_tiles=False),
        special=wording.special_rules(deck) + jobs,
        parts=[{"turns": list(range(1, max(text.lengths.values()) + 1))}],
        players=max(text.lengths),
        credits=say("rules.credits-text", typefaces=style.typefaces),
    )
    return single_page(page, style, options.paper, options.margin + 4, _ZOOMS, keeps_type=False)
