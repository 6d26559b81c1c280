"""The pocket game: one game's dilemmas and a page of rules, on as few sheets as can be.

It has no backs, vote cards or tiles. A coin in the fist is the secret vote, and scores are written.
"""

from collections.abc import Sequence
from dataclasses import replace

from generator.components.rulebook.writer import Writer, stacked
from generator.components.sheet_labels import labeller
from generator.components.single_page import DESIGN, single_page
from generator.diagnostics import Problems, counted
from generator.frame import Frame, Page
from generator.games.jailbreak import wording
from generator.games.jailbreak.deck import GAME_LENGTH, OTHER_JOB_ICON, Deck, Dilemma
from generator.games.jailbreak.printing.cards import dilemma_front
from generator.games.jailbreak.rules_text import RulesText, playing_time
from generator.games.protocol import Document
from generator.impose.setup import Duplex, Layout
from generator.impose.sheets import impose
from generator.layout.boxes import Box
from generator.looks.style import Style
from generator.options import Options
from generator.text.phrases import joined
from generator.theory.payoffs import Vote

_MOST_CARDS = 24  # three sheets of Letter
_BORDER = 4.0  # low-ink cards need no bleed, only a gap before the crop marks
_ZOOMS = [percent / 100 for percent in range(110, 71, -2)]


def pocket_game(deck: Deck, options: Options, problems: Problems) -> Document | None:
    if not deck.table_sizes:
        return None
    deck = _without_pieces(deck)
    say = deck.phrases
    style = Style(deck.look, say, problems, options.card_size, 0, True, deck.branding)
    fronts = [dilemma_front(card, n, deck, style) for n, card in deck.numbered()]
    setup = replace(options.setup, layout=Layout.TIGHT, bleed=_BORDER)
    sheets = impose(fronts, [], setup, labeller(style, deck.title, say("pocket.name"))).fronts
    pages = [Page(_rules_page(deck, style, options)), *sheets]
    title = say("sheet.name", title=deck.title, part=say("pocket.name"))
    contents, advice = f"the rules and {counted(len(fronts), 'dilemma')}", "one-sided, plain paper"
    return Document("pocket.pdf", title, pages, contents, len(pages), advice, Duplex.NONE)


def _without_pieces(deck: Deck) -> Deck:
    """Makes a deck of one game's cards, which mention no tiles and need no vote cards."""
    marked = {"dilemma.typed-reward": deck.phrases("pocket.marked", job="{job}")}
    phrases = replace(deck.phrases, overrides={**deck.phrases.overrides, **marked})
    votes = replace(deck.votes, pairs=None)
    return replace(deck, dilemmas=one_game(deck), votes=votes, phrases=phrases)


def one_game(deck: Deck) -> tuple[Dilemma, ...]:
    """Takes the deck's first cards, until every table that it is meant for has a game's worth.

    A card too large for the smallest table is passed over once it would take that table's room.
    """
    sizes, taken = deck.table_sizes, list[Dilemma]()

    def lacking(players: int) -> int:
        return GAME_LENGTH[players] - sum(card.fewest_players <= players for card in taken)

    for _, card in deck.playable(deck.players):
        has_room = card.fewest_players <= sizes[0] or len(taken) + lacking(sizes[0]) < _MOST_CARDS
        if has_room and len(taken) < _MOST_CARDS and any(lacking(size) > 0 for size in sizes):
            taken.append(replace(card, copies=1))
    return tuple(taken)


def _rules_page(deck: Deck, style: Style, options: Options) -> Frame:
    text, writer = RulesText(deck), Writer(style, "pocket", DESIGN.width / 2)
    say, lengths = writer.say, text.lengths
    _, dealing, _, first = text.set_up()
    set_up = [writer.passage("cut"), writer.passage("coins"), dealing, first]
    deal = [
        [say("jailbreak-rules.table-players"), *map(str, lengths)],
        [say("jailbreak-rules.table-cards"), *map(str, lengths.values())],
    ]
    draw, pick, vote, score = text.turn()
    scoring = joined([say("score-text"), "" if deck.is_classic else say("score-rest")])
    steps = writer.steps([draw, pick, (vote.lead, say("vote-text")), (score.lead, scoring)])
    key = "jailbreak-rules.players" if len(lengths) == 1 else "jailbreak-rules.any-players"
    players = say(key, fewest=min(lengths), most=max(lengths))
    facts = [say("name"), say("jailbreak-rules.tagline"), players, playing_time(deck)]
    page = style.box(
        "pocket-page",
        title=deck.title,
        facts=say("rules.separator").join(facts),
        set_up=stacked(writer.steps(set_up)),
        deal=writer.table(deal, first="40%").box if len(lengths) > 1 else None,
        turn=stacked([*writer.paragraph(text.turn_intro()), *steps]),
        votes=[_vote(writer, vote) for vote in Vote],
        ending=writer.callout(*text.ending()).box,
        rules=stacked(writer.entries(_rules(text, writer))),
        special=_special_rules(deck, writer),
        parts=[{"turns": [{"number": turn + 1} for turn in range(max(lengths.values()))]}],
        players=max(lengths),
        credit=joined(
            [say("jailbreak-rules.credit"), say("rules.credits-text", typefaces=style.typefaces)]
        ),
    )
    return single_page(page, style, options.paper, options.margin + 4, _ZOOMS, keeps_type=False)


def _vote(writer: Writer, vote: Vote) -> dict[str, object]:
    coin = vote is Vote.DEFECT
    hand = writer.say("coin-in-hand" if coin else "empty-hand")
    return {"vote": vote, "name": writer.say(f"dilemma.{vote}"), "hand": hand, "coin": coin}


def _rules(text: RulesText, writer: Writer) -> Sequence[tuple[str, str, str]]:
    """Resting is shown by a coin here, and the rulings about tiles do not apply."""
    rules = text.new_rules()
    if rules:
        rules[0] = rules[0]._replace(text=writer.say("resting-text"))
    return [*rules, *text.rulings(with_tiles=False)]


def _special_rules(deck: Deck, writer: Writer) -> Box | None:
    entries = writer.entries(wording.special_rules(deck))
    if deck.jobs:
        entries += writer.entry(
            OTHER_JOB_ICON, writer.say("jailbreak-rules.jobs"), writer.say("jobs-text")
        )
    return stacked([*writer.text("jailbreak-rules.special-text"), *entries]) if entries else None
