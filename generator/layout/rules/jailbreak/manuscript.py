"""Jailbreak's rulebook, section by section."""

from collections.abc import Sequence

from generator.frame import Card
from generator.games.jailbreak.deck import GAME_LENGTH, Deck, Dilemma
from generator.games.jailbreak.picks import Pick
from generator.games.jailbreak.wording import rule_lines
from generator.layout.emblems import footer_middle
from generator.layout.jailbreak.head import FAMILY_ICONS
from generator.layout.rules.closing import Printing, credit, making, origin
from generator.layout.rules.column import Column
from generator.layout.rules.cover import Cover, banner
from generator.layout.rules.flow import Block, extras, kept
from generator.layout.rules.jailbreak.example import worked_example
from generator.layout.rules.jailbreak.illustrations import (
    components,
    set_up_diagram,
    turn_in_pictures,
)
from generator.layout.rules.jailbreak.particulars import reminders, special_rules, special_tiles
from generator.layout.rules.jailbreak.stock import Stock
from generator.layout.rules.pictures import (
    Note,
    annotated,
    beside,
    level_of,
)
from generator.layout.rules.tables import table, writing_grid
from generator.layout.style import Style
from generator.theory.families import classify


class JailbreakRules:
    group = "jailbreak-rules"

    def __init__(self, deck: Deck, style: Style, cards: Sequence[Card], printing: Printing) -> None:
        self._deck, self._printing = deck, printing
        stock = self._stock = Stock(deck, style, cards)
        self._lengths = {size: GAME_LENGTH[size] for size in stock.table_sizes}
        self._runs_short = any(
            sum(card.fewest_players <= size for card in stock.dilemmas) < length
            for size, length in self._lengths.items()
        )
        self._too_large = any(c.fewest_players > stock.table_sizes[0] for c in stock.dilemmas)
        self._families = {classify(card.payoffs) for card in stock.dilemmas}
        self._specimen = max(stock.dilemmas, key=_clarity)
        self._tiles = "tiles" if stock.tiles else "sheet"

    def cover(self, column: Column) -> Cover:
        stock, sizes = self._stock, self._stock.table_sizes
        players = column.say(
            "players" if len(sizes) == 1 else "any-players", fewest=sizes[0], most=sizes[-1]
        )
        dilemmas = column.say("dilemma-cards", count=len(stock.dilemmas))
        facts = [column.say("rules.rules"), players, dilemmas]
        left, right = stock.vote_fronts
        cards = [left, stock.front(stock.dilemmas[0]), right]
        return Cover(self._deck.title, column.say("tagline"), column.say("pitch"), facts, cards)

    def rules(self, column: Column) -> list[Block]:
        stock, seed = self._stock, self._deck.seed
        drawn = [] if seed is None else [column.say("credit-seed", seed=seed)]
        return [
            *column.section("rules.components", components(column, stock)),
            *self._setting_up(column),
            *self._turn(column),
            *self._anatomy(column),
            *worked_example(column, stock),
            *special_rules(column, stock),
            *special_tiles(column, stock),
            *self._rulings(column),
            *self._variants(column),
            *self._theory(column),
            *making(column, self._printing, *(["cut-tiles"] if stock.tiles else [])),
            *credit(column, column.say("credit"), *drawn),
            *self._score_sheet(column),
        ]

    def references(self, column: Column) -> list[list[Block]]:
        stock = self._stock
        lead, text = column.passage(
            "brief-set-up",
            "brief-too-large" if self._too_large else "",
            self._deal("brief-deal"),
            "brief-short" if self._runs_short else "",
            "brief-tiles" if stock.tiles else "",
            count=max(self._lengths.values()),
        )
        head = [banner(column, "rules.reference"), *column.paragraph(text, lead)]
        head += self._deal_table(column)
        keys = ("brief-draw", "brief-pick", "brief-vote", f"brief-score-{self._tiles}")
        steps, width = list(map(column.passage, keys)), column.width * 0.32
        card = stock.front(self._specimen)
        turn = beside(column, card, width, column.narrowed(width + 12).steps(steps))
        lead, text = column.passage("brief-end")
        foot = [*reminders(column, stock), column.callout(text, lead, "flag-checkered")]
        return [[*head, turn, *foot], [*head, *column.steps(steps), *foot]]

    def _deal(self, key: str) -> str:
        """The phrase that gives one number of cards, or the one that points to a table of them."""
        return key if len(self._lengths) == 1 else f"{key}-by-table"

    def _setting_up(self, column: Column) -> list[Block]:
        steps = [
            column.passage("set-votes"),
            column.passage(
                "set-deck",
                "set-deck-too-large" if self._too_large else "",
                self._deal("set-deck-deal"),
                "set-deck-short" if self._runs_short else "",
                count=max(self._lengths.values()),
            ),
            column.passage(f"set-{self._tiles}"),
            column.passage("set-first"),
        ]
        return column.section(
            "rules.set-up",
            set_up_diagram(column, self._stock),
            column.steps(steps),
            self._deal_table(column),
        )

    def _deal_table(self, column: Column) -> list[Block]:
        sizes, lengths = self._lengths, self._lengths.values()
        rows = [
            [column.say("table-players"), *map(str, sizes)],
            [column.say("table-cards"), *map(str, lengths)],
        ]
        return [table(column, rows)] if len(sizes) > 1 else []

    def _turn(self, column: Column) -> list[Block]:
        keys = ("draw", "pick", "vote", f"score-{self._tiles}")
        ending = column.callout(column.say("end-text"), column.say("end"), "flag-checkered")
        steps = column.steps(map(column.passage, keys))
        pictures = extras(turn_in_pictures(column, self._stock, self._specimen))
        return column.section("turn", column.text("turn-text"), pictures, steps, ending)

    def _anatomy(self, column: Column) -> list[Block]:
        dilemma, style = self._specimen, column.style
        card = self._stock.front(dilemma)
        who = "others-only" if dilemma.pick is Pick.NOT_YOURSELF else "you-plus"
        count = dilemma.participants
        people = style.phrases(f"dilemma.{who}", others=count - 1, participants=count)
        heading = level_of(card, style.phrases("dilemma.your-points"))
        levels = {
            "card-people": level_of(card, people),
            "card-story": level_of(card, dilemma.story),
            "card-table": heading + 18 * style.scale,
        }
        if lines := rule_lines(dilemma, self._deck):
            levels["card-rule"] = level_of(card, lines[0].text)
        levels["card-foot"] = footer_middle(style.card) * style.scale
        groups = any(card.participants > 2 for card in self._stock.dilemmas)
        more = {
            "card-table": "card-table-groups" if groups else "",
            "card-foot": "card-foot-players" if groups else "",
        }
        notes = [Note(y, *column.passage(key, more.get(key, ""))) for key, y in levels.items()]
        return column.section("card", annotated(column, card, notes))

    def _rulings(self, column: Column) -> list[Block]:
        entries = [column.entry("talk", "comments")]
        if self._stock.tiles:
            entries.append(column.entry("empty", "layer-group"))
        return column.section("rules.rulings", *entries)

    def _variants(self, column: Column) -> list[Block]:
        icons = {"longer": "hourglass-half", "silent": "comment-slash", "winner": "trophy"}
        if self._stock.blanks:
            icons["write-in"] = "pen"
        return column.section("rules.variants", *map(column.entry, icons, icons.values()))

    def _theory(self, column: Column) -> list[Block]:
        families = []
        for family, name in FAMILY_ICONS.items():
            if family in self._families:
                key = family or "no-family"
                text, lead = column.say(f"theory-{key}"), column.say(f"dilemma.{key}")
                families += column.paragraph(text, lead, column.icon_mark(name, key))
        return column.section(
            "rules.theory",
            origin(column),
            kept(column.text("theory-families")),
            families,
            column.text("rules.theory-repeated"),
        )

    def _score_sheet(self, column: Column) -> list[Block]:
        stock = self._stock
        turns = map(str, range(1, max(self._lengths.values()) + 1))
        labels = [column.say("sheet-name"), *turns, column.say("sheet-total")]
        jobs = "sheet-jobs" if stock.has_marked_rewards else ""
        _, text = column.passage("sheet", jobs, "sheet-vetoes" if stock.has_vetoes else "")
        grid = writing_grid(column, labels, stock.table_sizes[-1])
        return column.section("sheet", column.paragraph(text), grid)


def _clarity(card: Dilemma) -> tuple[bool, ...]:
    """The best card to learn from is for two, and has a single, simple special rule."""
    simple = len(card.twists) == 1 and not card.jobs and not card.note and not card.pick
    return card.participants == 2, simple, bool(card.twists or card.pick or card.jobs)
