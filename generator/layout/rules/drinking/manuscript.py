"""The drinking game's rulebook, section by section. Its rules are worded in games/drinking."""

from collections.abc import Sequence

from generator.frame import Card
from generator.games.drinking import wording
from generator.games.drinking.figures import expected
from generator.games.drinking.game import DrinkingGame, Variant
from generator.games.drinking.setup import set_up
from generator.layout.emblems import footer_middle
from generator.layout.rules.closing import Printing, credit, making
from generator.layout.rules.column import Column
from generator.layout.rules.cover import Cover, banner
from generator.layout.rules.drinking.example import worked_example
from generator.layout.rules.drinking.matrix import outcome_matrix
from generator.layout.rules.drinking.particulars import match_order, penalty_table, theory, variants
from generator.layout.rules.drinking.stock import Stock
from generator.layout.rules.flow import Block, kept
from generator.layout.rules.pictures import Exhibit, Note, annotated, exhibits, fan, level_of, pile
from generator.layout.rules.tabletop import tabletop
from generator.layout.style import Style
from generator.text.phrases import joined

_MOST_SEATS_SHOWN = 8


class DrinkingRules:
    group = "drinking-rules"

    def __init__(
        self, game: DrinkingGame, style: Style, cards: Sequence[Card], printing: Printing
    ) -> None:
        self._game, self._printing = game, printing
        stock = self._stock = Stock(game, style, cards)
        labelled = [card for card in stock.penalties if card.label]
        self._specimen = (labelled or stock.sample_deal())[-1]
        self._means = expected(game)

    def cover(self, column: Column) -> Cover:
        game, stock = self._game, self._stock
        quiet, snitch = stock.decision_fronts()
        cards = [quiet, stock.front(stock.sample_deal()[1]), snitch]
        facts = [column.say("rules.rules"), wording.players(game)]
        return Cover(game.title, wording.tagline(game), column.say("pitch"), facts, cards)

    def rules(self, column: Column) -> list[Block]:
        game = self._game
        safety = column.callout(wording.safety(game), "", "heart")
        return [
            *column.section("rules.components", exhibits(column, self._components(column))),
            *self._setting_up(column),
            *column.section("match", column.text("match-text"), column.steps(wording.steps(game))),
            *match_order(column, game),
            *self._outcome(column),
            *self._anatomy(column),
            *column.section("penalties", penalty_table(column, game), safety),
            *worked_example(column, self._stock),
            *self._rulings(column),
            *variants(column, game),
            *theory(column, game, self._means),
            *making(column, self._printing, "cut-nothing"),
            *credit(column, column.say("credit")),
        ]

    def references(self, column: Column) -> list[list[Block]]:
        game = self._game
        head = banner(column, "rules.reference")
        setting_up = [b for role, text in set_up(game) for b in column.paragraph(text, role)]
        limits = joined([wording.hand_outs(game), wording.cap(game) if game.cap else ""])
        play = [*column.steps(wording.steps(game)), outcome_matrix(column, game)]
        play += column.paragraph(limits) if limits else []
        last_words = joined([wording.ending(game), wording.safety(game)])
        foot = column.callout(last_words, "", "flag-checkered")
        return [
            [head, *setting_up, *play, *penalty_table(column, game), foot],
            [head, *setting_up, *play, foot],
            [head, *play, foot],
        ]

    def _components(self, column: Column) -> list[Exhibit]:
        stock = self._stock
        low, _, high = stock.sample_deal()
        kinds = (
            ("pairing-cards", stock.pairing, list(map(stock.front, stock.pairing[:2]))),
            ("penalty-cards", stock.penalties, [stock.front(low), stock.front(high)]),
            ("decision-cards", stock.decisions, stock.decision_fronts()),
            ("spare-cards", stock.spares, list(map(stock.front, stock.spares[:2]))),
            ("rules.blanks", stock.blanks, [stock.piece(card.front) for card in stock.blanks[:2]]),
        )
        return [
            Exhibit(fan(fronts), column.say(key, count=len(cards)))
            for key, cards, fronts in kinds
            if cards
        ]

    def _setting_up(self, column: Column) -> list[Block]:
        game, stock = self._game, self._stock
        decisions = fan(stock.decision_fronts(), spread=0.4)
        middle = [(decisions, 3), (pile(stock.back), 2), (decisions, 3)]
        seats = min(game.players or 6, _MOST_SEATS_SHOWN)
        printed = column.say("printed-sized" if game.players else "printed-whole")
        coins = column.say("printed-for-coins") if game.decides_by_coin else ""
        return column.section(
            "rules.set-up",
            tabletop(column, seats, (stock.back, 1), middle),
            kept(column.paragraph(joined([printed, coins]))),
            column.steps([*set_up(game), (column.say("end"), wording.ending(game))]),
        )

    def _outcome(self, column: Column) -> list[Block]:
        game = self._game
        blocks = [outcome_matrix(column, game)]
        for key, name, text in (
            ("hand-outs", "hand-point-right", wording.hand_outs(game)),
            ("cap", "gauge-high", wording.cap(game)),
        ):
            blocks += (
                column.paragraph(text, column.say(key), column.icon_mark(name)) if text else []
            )
        return column.section("outcome", blocks)

    def _anatomy(self, column: Column) -> list[Block]:
        game, specimen, style = self._game, self._specimen, column.style
        card = self._stock.front(specimen)
        levels = {
            "card-index": 22 * style.scale,
            "card-amount": level_of(card, game.unit.word(specimen.amount)) - 22 * style.scale,
            "card-label" if specimen.label else "card-pips": card.height * 0.71,
            "card-foot": footer_middle(style.card) * style.scale,
        }
        notes = [Note(y, *column.passage(key, units=game.unit.plural)) for key, y in levels.items()]
        return column.section("card", annotated(column, card, notes))

    def _rulings(self, column: Column) -> list[Block]:
        game = self._game
        entries = [column.entry("secrets", "user-secret"), column.entry("reshuffle", "rotate")]
        if Variant.RANDOM_PAIRS not in game.variants and (game.players or 1) % 2:
            entries.append(column.entry("witness", "eye"))
        if not game.alcoholic:
            entries.append(column.entry("tally", "trophy", units=game.unit.plural))
        return column.section("rules.rulings", *entries)
