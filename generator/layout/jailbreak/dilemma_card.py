"""The front of a dilemma card, which shares its height between head, story, table and rules."""

from functools import cache

from generator.diagnostics import Located, located
from generator.frame import Frame, Item, Placed, Rect, Shape
from generator.games.jailbreak.deck import PLAYER_COUNTS, Deck, Dilemma
from generator.games.jailbreak.wording import RuleLine, rule_lines
from generator.layout.emblems import card_number, footer_middle, front_panel
from generator.layout.jailbreak.head import SHORTEST_HEAD, Heads
from generator.layout.jailbreak.reward_table import RewardTables, table_height
from generator.layout.shapes import icon, line, rounded
from generator.layout.style import Style
from generator.layout.text import Block
from generator.theory.families import classify

_NO_FAMILY = "no-family"
_TEXT_INSET = 7.0
_TABLE_INSET = 4.0
_STORY_PADDING = 5.0
_ROW_HEIGHT, _TIGHT_ROW_HEIGHT, _TALLEST_ROW = 23.0, 19.0, 29.0
_TALLEST_RULE = 48.0
_HEAD_STEP = 6.0  # heads come in a few heights, so that their art is shared


class DilemmaCards:
    def __init__(self, style: Style, deck: Deck) -> None:
        self._style, self._deck = style, deck
        self._panel = front_panel(style.card)
        self._text = self._panel.inset(_TEXT_INSET)
        self._table = self._panel.inset(_TABLE_INSET)
        self._heads = Heads(style)
        self._tables = RewardTables(style, deck, self._table.x, self._table.width)
        self._rules = cache(self._draw_rules)
        self._footer = cache(self._draw_footer)

    def front(self, dilemma: Dilemma, number: int) -> Frame:
        family = classify(dilemma.payoffs) or _NO_FAMILY
        rules = self._rules(tuple(rule_lines(dilemma, self._deck)))
        foot = self._table.bottom - rules.height
        story, head, row = self._share_height(dilemma, foot - self._panel.y)
        story_top, table_top = self._panel.y + head, foot - table_height(row)
        items = self._heads.items(dilemma, family, head)
        items += story.items(self._text.x, (story_top + table_top - story.height) / 2 + 0.5)
        items += self._tables.items(dilemma, table_top, row)
        if rules.items:
            items.append(Placed(rules, 0, foot))
        items.append(self._footer(family, dilemma.fewest_players))
        return self._style.card_frame(items + card_number(self._style, number))

    def blank_front(self, number: int) -> Frame:
        """A card to write a dilemma on."""
        style, panel, text = self._style, self._panel, self._text
        table_top = self._table.bottom - table_height(_ROW_HEIGHT)
        items: list[Item] = [self._heads.backdrop(_NO_FAMILY, SHORTEST_HEAD, False)]
        words = style.phrases("dilemma.blank-participants")
        items += style.type("title", 9).line(words, text.x, panel.y + 34.5, text.width)
        rules = range(int(panel.y + SHORTEST_HEAD) + 18, int(table_top), 17)
        writing_lines = tuple(step for y in rules for step in line(text.x, y, text.right, y))
        title_line = line(text.x, panel.y + 26, text.right, panel.y + 26)
        items.append(Shape(writing_lines, stroke=style.color("line"), line_width=0.5))
        items.append(Shape(title_line, stroke=style.color("muted"), line_width=0.5))
        items += self._tables.blank(table_top, _ROW_HEIGHT)
        return style.card_frame(items + card_number(style, number))

    def _share_height(self, dilemma: Dilemma, height: float) -> tuple[Block, float, float]:
        """The story as set, the head's height and a table row's.

        A long story shrinks to 9 pt, then tightens the table, then shrinks to 8 pt. What a short
        one leaves goes to the art, then to the table, then to larger type.
        """
        style, width, text = self._style, self._text.width, dilemma.story
        if not isinstance(text, Located):
            text = located(text, dilemma.place)

        def room(head: float, row: float) -> float:
            return height - head - table_height(row) - 2 * _STORY_PADDING

        head, row = SHORTEST_HEAD, _ROW_HEIGHT
        story = style.type("body", 10, smallest=9).try_fit(text, width, room(head, row))
        if story.overflow > 1:
            row = _TIGHT_ROW_HEIGHT
            tight = style.type("body", 9, smallest=8, leading=1.15)
            if room(head, row) >= 2 * tight.size:
                return tight.fit(text, width, room(head, row)), head, row
            style.problems.error(
                dilemma.place,
                "The table and the special rules leave no room for a story.",
                "Drop a twist or the note, or use a taller --card-size.",
            )
        tallest_head = height * (0.44 if len(story.lines) <= 2 else 0.36)
        spare = min(room(head, row) - story.height, tallest_head - head)
        head += max(0, spare) // _HEAD_STEP * _HEAD_STEP
        row = min(_TALLEST_ROW, row + (room(head, row) - story.height) // 8 * 2)
        if room(head, row) - story.height > story.size:
            story = style.type("body", 16, smallest=8).fit(text, width, room(head, row) - 4)
        return story, head, row

    def _draw_rules(self, lines: tuple[RuleLine, ...]) -> Frame:
        if not lines:
            return Frame(0, 0, [])
        style, table = self._style, self._table
        words = style.type("label", 8, leading=1.1)
        items: list[Item] = []
        y = 4.5
        for name, text in lines:
            block = words.try_fit(text, table.width - 21, words.size)
            if block.overflow > 1:  # no size puts it on one line
                block = words.fit(text, table.width - 21, _TALLEST_RULE, even=True)
            items.append(icon(name, table.x + 9.8, y + block.height / 2, 8.5, style.color("ink")))
            items += block.items(table.x + 19, y)
            y += min(block.height, _TALLEST_RULE) + 2.8
        stroke = style.color("accent") if style.low_ink else None
        ground = rounded(Rect(table.x, 2, table.width, y - 2), 4)
        items.insert(0, Shape(ground, style.color("accent-tint"), stroke, 0.6))
        return Frame(table.width, y, items)

    def _draw_footer(self, family: str, fewest_players: int) -> Placed:
        style, card = self._style, self._style.card
        middle, right = footer_middle(card), card.right - 34
        items: list[Item] = []
        if fewest_players > PLAYER_COUNTS[0]:
            mark = style.type("title", 7, "on-edge" if style.low_ink else "accent")
            words = style.phrases("dilemma.fewest-players", players=fewest_players)
            items += mark.line(words, right, middle, card.width * 0.35, "right")
            right -= mark.width(words) + 3
        name = style.phrases(f"dilemma.{family}")
        return style.art(
            style.type("label", 7, "on-edge").line(name, 12, middle, right - 12) + items
        )
