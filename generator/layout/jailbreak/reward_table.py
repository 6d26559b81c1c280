"""The table of a dilemma card: your vote is the row, and what the others do is the column."""

from functools import cache

from generator.color import WHITE
from generator.frame import Frame, Item, Placed, Rect, Shape
from generator.games.jailbreak.deck import Deck, Dilemma
from generator.layout.emblems import VOTE_ICONS, vote_shape
from generator.layout.shapes import circle, icon, rounded
from generator.layout.style import Style
from generator.theory.payoffs import Vote

_HEADING_HEIGHT = 18.0
_ROW_GAP = 2.0
_EMBLEM_WIDTH = 19.0
_ROOMY_ROW = 23.0


def table_height(row_height: float) -> float:
    return _HEADING_HEIGHT + 2 * row_height + _ROW_GAP


class RewardTables:
    def __init__(self, style: Style, deck: Deck, left: float, width: float) -> None:
        self._style, self._deck = style, deck
        self._left, self._width = left, width
        self._grid = cache(self._draw_grid)
        self._coin = cache(self._draw_coin)
        self._label = cache(self._draw_label)

    def items(self, dilemma: Dilemma, top: float, row_height: float) -> list[Item]:
        count = dilemma.participants
        items: list[Item] = [Placed(self._grid(count, row_height), 0, top)]
        radius = min(row_height / 2 - 2, self._pitch(count) * 0.405, 11.5)
        columns = self._columns(count)
        for vote, label, rewards in (
            (Vote.COOPERATE, dilemma.cooperate_label, dilemma.cooperate),
            (Vote.DEFECT, dilemma.defect_label, dilemma.defect),
        ):
            middle = top + self._row(vote, row_height).center[1]
            items.append(Placed(self._label(vote, label, count, row_height), 0, middle))
            for x, reward in zip(columns, rewards, strict=True):
                items.append(Placed(self._coin(vote, reward.points, reward.job, radius), x, middle))
        return items

    def blank(self, top: float, row_height: float) -> list[Item]:
        """Four empty coins a row, of which the writer fills in as many as they need."""
        items: list[Item] = [Placed(self._grid(4, row_height), 0, top)]
        for vote in Vote:
            middle, color = top + self._row(vote, row_height).center[1], self._style.color(vote)
            items.append(icon(VOTE_ICONS[vote], self._left + 10, middle, 12, color))
            for x in self._columns(4):
                items.append(Shape(vote_shape(vote, x, middle, 9.5), WHITE, color, 0.6))
        return items

    def _pitch(self, count: int) -> float:
        return self._width * {2: 0.25, 3: 0.175, 4: 0.155}[count]

    def _columns(self, count: int) -> list[float]:
        right, pitch = self._left + self._width - 1.5, self._pitch(count)
        return [right - (count - column - 0.5) * pitch for column in range(count)]

    def _row(self, vote: Vote, height: float) -> Rect:
        top = _HEADING_HEIGHT + (0 if vote is Vote.COOPERATE else height + _ROW_GAP)
        return Rect(self._left, top, self._width, height)

    def _draw_grid(self, count: int, row_height: float) -> Frame:
        style, phrases = self._style, self._style.phrases
        columns, pitch = self._columns(count), self._pitch(count)
        small = style.type("label", 7, "muted")
        corner = Rect(self._left + 2, 0, columns[0] - pitch / 2 - self._left - 2, 16.3)
        items = style.type("title", 7, "muted").within(
            phrases("dilemma.your-points"), corner, vertical="bottom"
        )
        if count == 2:
            for x, vote in zip(columns, Vote, strict=True):
                items += small.line(phrases("dilemma.if-they"), x, 4.4, pitch, "center")
                words = phrases(f"dilemma.they-{vote}")
                items += style.type("title", 8, vote).line(words, x, 12.4, pitch + 2, "center")
        else:
            middle, words = (columns[0] + columns[-1]) / 2, phrases("dilemma.others-cooperating")
            items += small.line(words, middle, 4, pitch * count + 6, "center")
            number = style.type("title", 9, "cooperate")
            for x, others in zip(columns, reversed(range(count)), strict=True):
                items += number.line(str(others), x, 12.8, align="center")
        for vote in Vote:
            stroke = style.color(vote) if style.low_ink else None
            row = rounded(self._row(vote, row_height), 4)
            items.append(Shape(row, style.color(f"{vote}-tint"), stroke, 0.4))
        return Frame(0, 0, items, shared=True)

    def _draw_label(self, vote: Vote, label: str | None, count: int, height: float) -> Frame:
        """The vote's emblem and what it means in this story, centred on y = 0."""
        style, color = self._style, self._style.color(vote)
        name = style.phrases(f"dilemma.{vote}")
        room = self._columns(count)[0] - self._pitch(count) / 2 - self._left - 1
        beside = Rect(self._left + _EMBLEM_WIDTH, 1 - height / 2, room - _EMBLEM_WIDTH, height - 2)
        words = style.type("title", 10.5 if count == 2 else 9.5, vote, leading=1)
        items: list[Item] = [icon(VOTE_ICONS[vote], self._left + 9.8, 0, 12.5, color)]
        caption = style.type("label", 7, vote)
        if words.try_fit(label or name, beside.width, beside.height).overflow > 1:
            # A long word gets the row's full width, under a smaller emblem.
            items = [icon(VOTE_ICONS[vote], self._left + 8, -height / 4 + 0.5, 8, color)]
            items += words.within(label or name, Rect(self._left + 3, 0, room - 3, 8.5))
        elif (
            label
            and height >= _ROOMY_ROW
            and max(words.width(label) * 0.85, caption.width(name)) <= beside.width
        ):
            items += caption.line(name, beside.x, -5.4)
            items += words.line(label, beside.x, 3.6, beside.width)
        else:
            items += words.within(label or name, beside)
        return Frame(0, 0, items)

    def _draw_coin(self, vote: Vote, points: int, job: str | None, radius: float) -> Frame:
        """Centred on the origin. Nothing won is a hollow coin."""
        style, color = self._style, self._style.color(vote)
        solid = points > 0 and not style.low_ink
        shape = Shape(vote_shape(vote, 0, 0, radius), color if solid else WHITE, color, 0.6)
        digits = style.type("title", round(radius * 1.45), WHITE if solid else color)
        items = [shape, *digits.line(str(points), -0.8 if job else 0, 0, radius * 1.7, "center")]
        if job:
            x, y, ink = radius * 0.9, -radius * 0.66, style.color("ink")
            badge = Shape(
                circle(x, y, 5.2), WHITE if style.low_ink else style.color("accent"), ink, 0.5
            )
            items += [badge, icon(self._deck.job_icon(job), x, y, 6.4, ink)]
        return Frame(0, 0, items, shared=True)
