"""Jailbreak's rulebook, section by section."""

from collections.abc import Sequence

from generator.components.pieces import in_rows
from generator.components.rulebook.book import Cover
from generator.components.rulebook.closing import Printing, credit, making, origin, reference_banner
from generator.components.rulebook.figures import Note, annotated
from generator.components.rulebook.writer import Writer, stacked
from generator.frame import Card
from generator.games.jailbreak import wording
from generator.games.jailbreak.deck import Deck, Dilemma
from generator.games.jailbreak.example import worked_example
from generator.games.jailbreak.printing.cards import NO_FAMILY
from generator.games.jailbreak.printing.contents import Contents
from generator.games.jailbreak.rules_text import RulesText, playing_time
from generator.layout.paginator import Block, kept, optional
from generator.looks.style import Style
from generator.theory.families import Family, classify

_MOST_TILES_IN_A_ROW = 3  # in the example


class JailbreakRules:
    group = "jailbreak-rules"

    def __init__(self, deck: Deck, style: Style, cards: Sequence[Card], printing: Printing) -> None:
        self._deck, self._printing = deck, printing
        kit = self._kit = Contents(deck, style, cards)
        self._text = RulesText(deck)
        self._specimen = max(kit.dilemmas, key=_clarity)

    def cover(self, writer: Writer) -> Cover:
        kit, sizes = self._kit, self._kit.table_sizes
        key = "players" if len(sizes) == 1 else "any-players"
        players = writer.say(key, fewest=sizes[0], most=sizes[-1])
        dilemmas = writer.say("dilemma-cards", count=len(kit.dilemmas))
        facts = [writer.say("rules.rules"), players, dilemmas, playing_time(self._deck)]
        cards = [kit.vote_fronts[0], kit.front(kit.dilemmas[0]), kit.vote_fronts[1]]
        return Cover(self._deck.title, writer.say("tagline"), writer.say("pitch"), facts, cards)

    def rules(self, writer: Writer) -> list[Block]:
        deck, kit, text = self._deck, self._kit, self._text
        special = writer.entries(wording.special_rules(deck))
        drawn = [] if deck.seed is None else [writer.say("credit-seed", seed=deck.seed)]
        return [
            *writer.section("rules.components", kit.in_the_box(writer)),
            *self._setting_up(writer),
            *self._turn(writer),
            *writer.section("rules.rulings", writer.entries(text.rulings())),
            *self._reading_a_card(writer),
            *self._example(writer),
            *writer.section("special", special and writer.text("special-text"), special),
            *writer.section("special-tiles", writer.entries(wording.special_tiles(deck))),
            *writer.section("rules.variants", writer.entries(text.variants(bool(kit.blanks)))),
            *self._theory(writer),
            *making(writer, self._printing, *(["cut-tiles"] if kit.tiles else [])),
            *credit(writer, writer.say("credit"), *drawn),
            *self._score_sheet(writer),
        ]

    def references(self, writer: Writer) -> list[list[Block]]:
        lead, text = self._text.brief_set_up()
        head = [reference_banner(writer), *writer.paragraph(text, lead), *self._deal_table(writer)]
        steps, card = writer.steps(self._text.brief_turn()), self._kit.front(self._specimen)
        turn = writer.figure("beside-card", card=card, width="32%", content=stacked(steps))
        ending = writer.callout(*self._text.brief_ending())
        foot = [*writer.entries(self._text.brief_rules()), ending]
        return [[*head, turn, *foot], [*head, *steps, *foot]]

    def _setting_up(self, writer: Writer) -> list[Block]:
        diagram, steps = self._kit.on_the_table(writer), writer.steps(self._text.set_up())
        return writer.section("rules.set-up", diagram, steps, self._deal_table(writer))

    def _deal_table(self, writer: Writer) -> list[Block]:
        lengths = self._text.lengths
        rows = [
            [writer.say("table-players"), *map(str, lengths)],
            [writer.say("table-cards"), *map(str, lengths.values())],
        ]
        return [writer.table(rows)] if len(lengths) > 1 else []

    def _turn(self, writer: Writer) -> list[Block]:
        return writer.section(
            "turn",
            writer.paragraph(self._text.turn_intro()),
            optional(self._kit.through_a_turn(writer, self._specimen)),
            writer.steps(self._text.turn()),
            writer.entries(self._text.new_rules()),
            writer.callout(*self._text.ending()),
        )

    def _reading_a_card(self, writer: Writer) -> list[Block]:
        groups = any(card.participants > 2 for card in self._kit.dilemmas)
        notes = [
            Note("people", *writer.passage("card-people")),
            Note("story", *writer.passage("card-story")),
            Note("rewards", *writer.passage("card-table", "card-table-groups" if groups else "")),
            Note("special-rules", *writer.passage("card-rule")),
            Note("foot", *writer.passage("card-foot", "card-foot-players" if groups else "")),
        ]
        notes = notes if self._names_families else notes[:-1]
        return writer.section("card", annotated(writer, self._kit.front(self._specimen), notes))

    def _example(self, writer: Writer) -> list[Block]:
        card, scene, rows = worked_example(self._deck)
        turns = []
        for row in rows:
            tiles, step = [self._kit.tiles[tile] for tile in row.tiles], _MOST_TILES_IN_A_ROW
            lines = [tiles[start : start + step] for start in range(0, len(tiles), step)]
            fields = row._asdict() | {"tiles": in_rows(lines) if lines else None}
            turns.append(writer.figure("example-turn", **fields))
        front = self._kit.front(card)
        figure = writer.figure("beside-card", card=front, width="37%", content=stacked(turns))
        return writer.section("rules.example", writer.paragraph(scene), figure)

    @property
    def _names_families(self) -> bool:
        """A deck or its look may hide the family at the foot of its cards."""
        return self._kit.front(self._specimen).find("kind") is not None

    def _theory(self, writer: Writer) -> list[Block]:
        present = {classify(card.payoffs) or NO_FAMILY for card in self._kit.dilemmas}
        families = [
            writer.entry(name, writer.say(f"dilemma.{name}"), writer.say(f"theory-{name}"), name)
            for name in (*Family, NO_FAMILY)
            if name in present and self._names_families
        ]
        introduction = [
            *origin(writer),
            *(kept(writer.text("theory-families")) if families else ()),
        ]
        repeated = writer.text("rules.theory-repeated")
        return writer.section("rules.theory", introduction, *families, repeated)

    def _score_sheet(self, writer: Writer) -> list[Block]:
        text = self._text.score_sheet().text
        half = -(-self._text.score_sheet_turns // 2)
        parts = [{"turns": [{"number": first + n} for n in range(half)]} for first in (1, half + 1)]
        grid = writer.figure("score-sheet", parts=parts, players=self._kit.table_sizes[-1])
        return writer.section("sheet", kept(writer.paragraph(text)), grid)


def _clarity(card: Dilemma) -> tuple[bool, ...]:
    """The best card to learn from is for two, and has a single, simple special rule."""
    simple = len(card.twists) == 1 and not card.jobs and not card.note and not card.pick
    return card.participants == 2, simple, bool(card.twists or card.pick or card.jobs)
