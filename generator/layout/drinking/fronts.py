"""The fronts of the drinking game's cards: a disc on a sunburst, with words beneath.

Cards of one kind share the ground and the disc, so none shows through paper more than another.
"""

from functools import cache
from math import ceil, sqrt

from generator.color import WHITE, Color
from generator.frame import Item, Placed, Rect, Shape
from generator.games.drinking import wording
from generator.games.drinking.game import DrinkingGame, Variant
from generator.games.drinking.pack import PairingCard
from generator.games.drinking.pairing import Seat, matches
from generator.games.drinking.penalties import PenaltyCard
from generator.layout.drinking.marks import VOTES, index_size, suit_color
from generator.layout.emblems import PANEL_RADIUS, footer_middle, front_panel, sunburst_panel
from generator.layout.shapes import circle, icon, line, rounded
from generator.layout.style import Style
from generator.layout.vote_card import vote_art

_MOST_PIPS = 14


class Fronts:
    def __init__(self, style: Style, game: DrinkingGame) -> None:
        self._style, self._game = style, game
        panel = self._panel = front_panel(style.card)
        self._x, self._y = panel.center[0], panel.y + panel.height * 0.39
        self._radius = min(panel.width * 0.3, panel.height * 0.23)
        index = index_size(style)
        top, between_indexes = self._y + self._radius + 11, panel.width - 2 * index.width - 10
        self._words = Rect(self._x - between_indexes / 2, top, between_indexes, panel.bottom - top)
        foot = max(index.height, panel.height * 0.155)
        self._motto = self._words._replace(y=panel.bottom - foot - 3, height=foot)
        self._backdrop = cache(self._draw_backdrop)
        self._vote = cache(self._draw_vote)

    def pairing(self, card: PairingCard) -> list[Item]:
        style, seat = self._style, card.seat
        name, motto = self._pairing_words(card)
        if card.partner is None and Variant.RANDOM_PAIRS not in self._game.variants:
            mark: list[Item] = [icon("eye", self._x, self._y, self._large(1.1), style.color("ink"))]
        else:
            mark = self._seat(seat)
        return [self._backdrop("pairing"), *mark, *self._caption(name, motto)]

    def penalty(self, card: PenaltyCard) -> list[Item]:
        style, x, y, radius = self._style, self._x, self._y, self._radius
        digits = style.type("display", self._large(1.25))
        items: list[Item] = [self._backdrop("penalty")]
        items += digits.line(str(card.amount), x, y - radius * 0.22, radius * 1.4, "center")
        items += self._unit(self._game.unit.word(card.amount))
        if card.label:
            return items + self._label(card.label, card.icon)
        if card.amount:
            return items + self._pips(card)
        return items + self._caption(style.phrases("pack.free"), style.phrases("pack.free-motto"))

    def blank_penalty(self) -> list[Item]:
        style, box = self._style, self._words._replace(height=self._words.height - 8).inset(3, 0)
        rule = line(box.x + 6, box.center[1], box.right - 6, box.center[1])
        return [
            self._backdrop("penalty"),
            *self._unit(self._game.unit.plural),
            Shape(rounded(box, 5), style.color("paper")),
            Shape(rule, stroke=style.color("line"), line_width=0.6),
        ]

    def decision(self, snitch: bool) -> list[Item]:
        return [self._vote(snitch)]

    def spare(self) -> list[Item]:
        style = self._style
        return [
            self._backdrop("spare"),
            icon("box-archive", self._x, self._y, self._large(0.9), style.color("muted")),
            *self._caption(style.phrases("pack.spare"), style.phrases("pack.spare-motto")),
        ]

    def _large(self, radii: float) -> float:
        """A size for something in the disc, which low ink makes smaller."""
        return self._radius * radii * (0.8 if self._style.low_ink else 1)

    def _seat(self, seat: Seat) -> list[Item]:
        """The rank over its suit."""
        color, x, y = suit_color(self._style, seat.suit), self._x, self._y
        rank = self._style.type("title", self._large(0.92), color)
        if seat.suit is None:
            return rank.line(seat.letter, x, y, self._large(1.6), "center")
        name = wording.seat_name(seat).replace(seat.suit.sign, "")
        sign = icon(seat.suit, x, y + self._large(0.42), self._large(0.68), color)
        return [sign, *rank.line(name, x, y - self._large(0.36), align="center")]

    def _pairing_words(self, card: PairingCard) -> tuple[str, str]:
        game, phrases = self._game, self._style.phrases
        if Variant.RANDOM_PAIRS in game.variants and card.pair > 1:
            return phrases("pack.onlooker"), phrases("pack.onlooker-motto")
        if card.partner is None:
            return phrases("pack.witness"), phrases("pack.witness-motto")
        if Variant.BRACKET not in game.variants:
            key = "pack.player" if Variant.RANDOM_PAIRS in game.variants else "pack.pair"
            motto = phrases("pack.pair-motto", partner=wording.seat_name(card.partner))
            return phrases(key, pair=card.pair), motto
        if not game.players:
            return phrases("pack.bracket"), phrases("pack.bracket-motto-any")
        first, second = (
            wording.seat_name(b if a == card.seat else a)
            for a, b in matches(game)
            if card.seat in (a, b)
        )
        return phrases("pack.bracket"), phrases("pack.bracket-motto", first=first, second=second)

    def _caption(self, name: str, motto: str) -> list[Item]:
        style, top = self._style, self._words.y
        box = Rect(self._panel.x + 8, top, self._panel.width - 16, self._motto.y - top - 3)
        large = style.type("display", 19 if style.low_ink else 23, leading=1)
        return large.within(name, box, "center", "bottom") + self._set_motto(motto, "ink")

    def _set_motto(self, motto: str, color: str | Color) -> list[Item]:
        small = self._style.type("label", 11, color, leading=1.1)
        return small.within(motto, self._motto, "center", "top")

    def _unit(self, word: str) -> list[Item]:
        radius = self._radius
        box = Rect(self._x - radius * 0.66, self._y + radius * 0.26, radius * 1.32, radius * 0.48)
        return self._style.type("title", 17, leading=1).within(word, box, "center")

    def _label(self, label: str, name: str) -> list[Item]:
        """A long label takes the icon's room too."""
        style, box = self._style, self._words._replace(height=self._words.height - 5)
        words = style.type("title", 18, smallest=12, leading=1.05)
        below = box._replace(y=box.y + 33, height=box.height - 33)
        if words.try_fit(label, below.width, below.height).overflow > 1:
            return style.type("title", 16, leading=1.05).within(label, box, "center")
        mark = icon(name, self._x, box.y + 17, 28, style.color("ink"))
        return [mark, *words.within(label, below, "center")]

    def _pips(self, card: PenaltyCard) -> list[Item]:
        """The amount once more, as that many icons, which shrink so that the ink stays even."""
        count = card.amount if card.amount <= _MOST_PIPS else 1
        rows = 1 if count <= 4 else 2 if count <= 10 else 3
        box = self._words._replace(height=self._words.height - 6).inset(4, 0)
        even = (45 if self._style.low_ink else 60) / sqrt(count)
        pitch = min(even, box.width / ceil(count / rows), box.height / rows, 46)
        items: list[Item] = []
        for row in range(rows):
            across = (count + rows - 1 - row) // rows
            y = box.center[1] + (row - (rows - 1) / 2) * pitch
            columns = (self._x + (column - (across - 1) / 2) * pitch for column in range(across))
            items += [icon(card.icon, x, y, pitch * 0.8, self._style.color("ink")) for x in columns]
        return items

    def _draw_backdrop(self, kind: str) -> Placed:
        style, panel, x, y = self._style, self._panel, self._x, self._y
        items = style.ground()
        if style.low_ink:
            color = style.color(kind)
            items.append(Shape(rounded(panel, PANEL_RADIUS), stroke=color, line_width=0.8))
            items.append(Shape(circle(x, y, self._radius), stroke=color, line_width=1.2))
        else:
            items += sunburst_panel(style, panel, kind, (x, y))
            items.append(Shape(circle(x, y, self._radius + 4), style.color("ink")))
            items.append(Shape(circle(x, y, self._radius), style.color("paper")))
        return style.art(items + self._footer(kind))

    def _draw_vote(self, snitch: bool) -> Placed:
        style, key = self._style, "pack.snitch" if snitch else "pack.quiet"
        vote = VOTES[snitch]
        art = vote_art(style, vote, style.phrases(key), "", corners=False)
        motto = self._set_motto(style.phrases(f"{key}-motto"), vote if style.low_ink else WHITE)
        return style.art([art, *motto, *self._footer("decision")])

    def _footer(self, kind: str) -> list[Item]:
        style, cap = self._style, self._game.cap
        key = "capped" if kind == "penalty" and cap else kind
        words = style.phrases(f"pack.{key}-footer", cap=cap)
        small = style.type("label", 7, "on-edge")
        return small.line(words, 12, footer_middle(style.card), style.card.width - 40)
