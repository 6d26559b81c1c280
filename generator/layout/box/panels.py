"""The art on a box's panels. Each is designed at about poker size, and scaled to the box."""

from collections.abc import Sequence

from generator.frame import Card, Frame, Item, Placed, Rect, Shape
from generator.games.jailbreak.deck import Deck
from generator.layout.backs import cell_wall
from generator.layout.box.net import NOTCH_DEPTH, BoxSize, Panel
from generator.layout.box.wording import Game, abridged, box_wording
from generator.layout.emblems import PANEL_RADIUS, sunburst_panel, vote_emblem, vote_shape
from generator.layout.overview import cut_out
from generator.layout.shapes import icon, line, rounded, turned
from generator.layout.style import Style
from generator.theory.payoffs import Vote
from generator.units import Size

_DESIGN = Size(186, 258)
_BORDER = 9.0  # of plain ground round every panel, so that a fold can wander


class Panels:
    def __init__(
        self, game: Game, cards: Sequence[Card], style: Style, size: BoxSize, boxes: int
    ) -> None:
        self._game, self._cards, self._style, self._boxes = game, cards, style, boxes
        self._words = box_wording(game, cards)
        self._scale = min(size.width / _DESIGN.width, size.height / _DESIGN.height)
        width, height, depth = (length / self._scale for length in size)
        face, side = Rect(0, 0, width, height), Rect(0, 0, depth, height)
        self._end = Rect(0, 0, width, depth)
        self._title_color = "ink" if style.low_ink else "accent"
        self._alike = {
            Panel.FRONT: self._frame(face, self._front(face)),
            Panel.BACK: self._frame(face, self._back(face)),
            Panel.SIDE: self._frame(side, self._side(side)),
            Panel.BOTTOM: self._frame(self._end, self._bottom()),
        }

    def of_box(self, number: int) -> dict[Panel, Frame]:
        """Only the lid tells one of several boxes from another."""
        box = self._end.inset(_BORDER, 4)
        items: list[Item] = []
        if self._boxes > 1:
            box = box._replace(height=box.height - 11)
            words = self._style.phrases("box.number", number=number, count=self._boxes)
            items = self._label(words, Rect(box.x, box.bottom, box.width, 11))
        return self._alike | {Panel.LID: self._frame(self._end, items + self._title(box, 22))}

    def _frame(self, box: Rect, items: list[Item]) -> Frame:
        art = Placed(Frame(box.width, box.height, items), scale=self._scale)
        return Frame(box.width * self._scale, box.height * self._scale, [art], shared=True)

    def _front(self, face: Rect) -> list[Item]:
        style, inner = self._style, face.inset(_BORDER)
        head = inner._replace(y=inner.y + 2, height=inner.height * 0.25)
        window = inner._replace(y=head.bottom + 3, height=inner.height * 0.75 - 43)
        tagline = inner._replace(y=window.bottom + 4, height=17)
        return [
            *self._title(head, 34),
            *self._cell(window),
            *abridged(style.type("title", 11.5, "on-edge"), self._words.tagline, tagline),
            *self._players(inner.center[0], tagline.bottom + 8),
        ]

    def _cell(self, window: Rect) -> list[Item]:
        """The two votes, between bars that have been forced apart."""
        style, (x, y) = self._style, window.center
        color = "accent" if isinstance(self._game, Deck) else "pairing"  # as on its cards' backs
        wall = Frame(style.card.width, style.card.height, cell_wall(style, color, bent=True))
        scale = max(window.width / wall.width, window.height / wall.height)
        behind = Placed(wall, x - wall.width * scale / 2, y - wall.height * scale / 2, scale)
        outline = rounded(window, PANEL_RADIUS)
        items: list[Item] = [Placed(Frame(0, 0, [behind]), clip=outline)]
        radius = min(window.width, window.height) * (0.19 if style.low_ink else 0.235)
        for vote, away in ((Vote.COOPERATE, -radius), (Vote.DEFECT, radius)):
            center = x + away * 0.62, y + away * 0.76
            items.append(Shape(vote_shape(vote, *center, radius + 4), style.color("edge")))
            items += vote_emblem(style, vote, *center, radius)
        return items + self._keyline(window)

    def _players(self, x: float, y: float) -> list[Item]:
        style, words = self._style, self._words.players
        label = style.type("title", 11, self._title_color)
        width = min(label.width(words) + 1, 140)
        left = x - width / 2 + 9
        figures = icon("users", left - 11, y, 13, style.color("accent"))
        return [figures, *abridged(label, words, Rect(left, y - 6, width, 12), "left")]

    def _back(self, face: Rect) -> list[Item]:
        style, words, inner = self._style, self._words, face.inset(_BORDER)
        hook = inner._replace(y=NOTCH_DEPTH / self._scale + 3, height=20)
        sheet = inner._replace(y=hook.bottom + 3, height=inner.bottom - hook.bottom - 3)
        art = sheet._replace(height=sheet.height * 0.42)
        items = abridged(style.type("display", 15, self._title_color), words.hook, hook)
        items += [Shape(rounded(sheet, PANEL_RADIUS), style.color("paper")), *self._fan(art)]
        text = Rect(art.x, art.bottom, art.width, sheet.height - art.height).inset(7, 4)
        blurb = text._replace(height=text.height - 57)
        rule = blurb.bottom + 2
        heading = style.phrases("box.contents", boxes=self._boxes)
        items += abridged(style.type("body", 9.5), words.blurb, blurb)
        items.append(Shape(line(text.x, rule, text.right, rule), stroke=style.color("line")))
        for type, content, top, height in (
            (style.type("title", 8, "defect"), heading, 4, 9),
            (style.type("title", 10, leading=1.1), words.contents, 14, 22),
            (style.type("label", 8, "muted", leading=1.1), words.small_print, 37, 18),
        ):
            items += abridged(type, content, text._replace(y=rule + top, height=height))
        return items + self._keyline(sheet)

    def _fan(self, box: Rect) -> list[Item]:
        """A hand of the real cards."""
        style, (x, y) = self._style, box.center
        items: list[Item] = []
        if not style.low_ink:
            items += sunburst_panel(style, box, "accent", (x, box.bottom + 20), bottom_radius=0)
        hand = _hand(self._cards)
        scale = min(box.height * 0.84 / hand[0].height, box.width * 0.285 / hand[0].width)
        step = hand[0].width * scale * 0.95
        for front, side in reversed(list(zip(hand, (0, -1, 1), strict=False))):
            card = cut_out(front, style.color("ink"))
            items.append(turned(card, x + side * step, y + abs(side) * 2 - 1, scale, 12 * side))
        return items

    def _side(self, side: Rect) -> list[Item]:
        """The title reads downward, as on a book's spine."""
        radius = min(side.width / 2 - 5, 15)
        x, inset = side.width / 2, _BORDER + radius
        title = self._title(Rect(0, 0, side.height, side.width).inset(inset + radius + 7, 5), 24)
        return [
            *vote_emblem(self._style, Vote.COOPERATE, x, inset, radius),
            Frame(side.height, side.width, title).at(0, 0, turn=90),
            *vote_emblem(self._style, Vote.DEFECT, x, side.bottom - inset, radius),
        ]

    def _bottom(self) -> list[Item]:
        words = self._words
        return self._label(f"{words.tagline}\n{words.players}", self._end.inset(_BORDER, 4))

    def _title(self, box: Rect, size: float) -> list[Item]:
        size *= 0.8 if self._style.low_ink else 1
        display = self._style.type("display", round(size), self._title_color, leading=1)
        return abridged(display, self._game.title, box)

    def _label(self, text: str, box: Rect) -> list[Item]:
        return abridged(self._style.type("label", 10, "on-edge"), text, box)

    def _keyline(self, box: Rect) -> list[Item]:
        if not self._style.low_ink:
            return []
        return [Shape(rounded(box, PANEL_RADIUS), None, self._style.color("ink"), 0.5)]


def _hand(cards: Sequence[Card]) -> list[Frame]:
    """A card with something at stake, then the two ways to answer it."""
    stakes = [card.front for card in cards if card.kind in ("dilemma", "penalty")]
    votes = [card.front for card in cards if card.kind in ("vote", "decision")]
    return stakes[:1] + votes[:2]
