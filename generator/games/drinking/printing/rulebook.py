"""The drinking game's rulebook, section by section. Its rules are worded in `wording`."""

from collections.abc import Sequence

from generator.components.rulebook.book import Cover
from generator.components.rulebook.closing import Printing, credit, making, reference_banner
from generator.components.rulebook.figures import Note, annotated
from generator.components.rulebook.writer import Writer
from generator.frame import Card
from generator.games.drinking import wording
from generator.games.drinking.game import DrinkingGame, Variant
from generator.games.drinking.printing import house_rules
from generator.games.drinking.printing.contents import Contents
from generator.games.drinking.printing.example import worked_example
from generator.games.drinking.printing.outcomes import HAND_OUT_ICON, outcome_fields
from generator.games.drinking.setup import set_up
from generator.layout.paginator import Block, kept
from generator.looks.style import Style
from generator.text.phrases import joined


class DrinkingRules:
    group = "drinking-rules"

    def __init__(
        self, game: DrinkingGame, style: Style, cards: Sequence[Card], printing: Printing
    ) -> None:
        self._game, self._printing, self._kit = game, printing, Contents(game, style, cards)

    def cover(self, writer: Writer) -> Cover:
        game, kit = self._game, self._kit
        cards = [kit.decision_fronts[0], kit.front(kit.sample_deal()[1]), kit.decision_fronts[1]]
        facts = [writer.say("rules.rules"), *wording.facts(game)]
        return Cover(game.title, wording.tagline(game), writer.say("pitch"), facts, cards)

    def rules(self, writer: Writer) -> list[Block]:
        game = self._game
        safety = writer.callout("heart", "", wording.safety(game))
        return [
            *writer.section("rules.components", self._kit.in_the_box(writer)),
            *self._setting_up(writer),
            *writer.section("match", writer.text("match-text"), writer.steps(wording.steps(game))),
            *house_rules.order_of_matches(writer, game),
            *self._outcome(writer),
            *self._reading_a_card(writer),
            *writer.section("penalties", house_rules.penalty_list(writer, game), safety),
            *worked_example(writer, game, self._kit),
            *self._rulings(writer),
            *house_rules.variants(writer, game),
            *house_rules.theory(writer, game),
            *making(writer, self._printing, "cut-nothing"),
            *credit(writer, writer.say("credit")),
        ]

    def references(self, writer: Writer) -> list[list[Block]]:
        game, head = self._game, reference_banner(writer)
        setting_up = [b for role, text in set_up(game) for b in writer.paragraph(text, role)]
        limits = joined([wording.hand_outs(game), wording.cap(game) if game.cap else ""])
        play = [*writer.steps(wording.steps(game)), self._matrix(writer)]
        play += writer.paragraph(limits) if limits else []
        last_words = joined([wording.ending(game), wording.safety(game)])
        foot = writer.callout("flag-checkered", "", last_words)
        return [
            [head, *setting_up, *play, *house_rules.penalty_list(writer, game), foot],
            [head, *setting_up, *play, foot],
            [head, *play, foot],
        ]

    def _setting_up(self, writer: Writer) -> list[Block]:
        game = self._game
        printed = writer.say("printed-sized" if game.players else "printed-whole")
        coins = writer.say("printed-for-coins") if game.decides_by_coin else ""
        return writer.section(
            "rules.set-up",
            self._kit.on_the_table(writer),
            kept(writer.paragraph(joined([printed, coins]))),
            writer.steps([*set_up(game), (writer.say("end"), wording.ending(game))]),
        )

    def _matrix(self, writer: Writer) -> Block:
        return writer.figure("rules-outcomes", **outcome_fields(self._game))

    def _outcome(self, writer: Writer) -> list[Block]:
        limits = (
            (HAND_OUT_ICON, writer.say("hand-outs"), wording.hand_outs(self._game)),
            ("gauge-high", writer.say("cap"), wording.cap(self._game)),
        )
        entries = writer.entries(entry for entry in limits if entry[-1])
        return writer.section("outcome", self._matrix(writer), entries)

    def _reading_a_card(self, writer: Writer) -> list[Block]:
        kit, units = self._kit, self._game.unit.plural
        specimen = ([card for card in kit.penalties if card.label] or kit.sample_deal())[-1]
        parts = ("index", "amount", "label", "pips", "foot")
        notes = [Note(part, *writer.passage(f"card-{part}", units=units)) for part in parts]
        return writer.section("card", annotated(writer, kit.front(specimen), notes))

    def _rulings(self, writer: Writer) -> list[Block]:
        game, icons = self._game, {"secrets": "secrets", "reshuffle": "rotate"}
        if Variant.RANDOM_PAIRS not in game.variants and (game.players or 1) % 2:
            icons["witness"] = "witness"
        if not game.alcoholic:
            icons["tally"] = "trophy"
        return writer.section("rules.rulings", writer.phrased(icons, units=game.unit.plural))
