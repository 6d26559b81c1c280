"""The head of a dilemma card: its title, who takes part, and its picture."""

from functools import cache

from generator.diagnostics import place_of
from generator.frame import Frame, Item, Picture, Placed, Rect, Shape
from generator.games.jailbreak.deck import Dilemma
from generator.games.jailbreak.picks import Pick
from generator.games.look import Photo
from generator.layout.emblems import PANEL_RADIUS, front_panel, sunburst_panel
from generator.layout.shapes import circle, icon, line, rounded
from generator.layout.style import Style
from generator.theory.families import Family, classify
from generator.units import INCH

SHORTEST_HEAD = 42.0
_PADDING = 7.0
_PEOPLE_HEIGHT = 13.0
_SHARP_DPI = 200
# For a card that names no icon.
FAMILY_ICONS = {
    Family.PRISONERS_DILEMMA: "handcuffs",
    Family.STAG_HUNT: "paw",
    Family.CHICKEN: "car-burst",
    Family.VOLUNTEER: "life-ring",
    Family.THRESHOLD: "people-group",
    Family.COMMONS: "cow",
    None: "shuffle",
}


class Heads:
    def __init__(self, style: Style) -> None:
        self._style = style
        self._panel = front_panel(style.card)
        self.backdrop = cache(self._backdrop)
        self._people = cache(self._draw_people)

    def items(self, dilemma: Dilemma, color: str, height: float) -> list[Item]:
        """The card's ground and panel, and everything on the head."""
        style, panel = self._style, self._panel
        items: list[Item] = [self.backdrop(color, height, not dilemma.image)]
        if dilemma.image:
            width = min(height * 1.15, panel.width * 0.46)
            art = Rect(panel.right - width, panel.y, width, height)
            items.append(self._photo(dilemma.image, art))
        else:
            art = self._medallion(height)
            size = art.width * (0.52 if style.low_ink else 0.6)
            ink = style.color("ink" if style.low_ink else color)
            name = dilemma.icon or FAMILY_ICONS[classify(dilemma.payoffs)]
            items.append(icon(name, *art.center, size, ink))
        left = panel.x + _PADDING
        size = min(19, 6 + height / 5)
        room = min(height - _PEOPLE_HEIGHT - 8, size * 2.3)
        words = style.type("title", size, smallest=9, leading=1.02)
        title = words.fit(dilemma.title, art.x - left - 4, room, even=True)
        top = panel.y + (height - title.height - _PEOPLE_HEIGHT) / 2
        people = self._people(dilemma.participants, dilemma.pick is Pick.NOT_YOURSELF)
        return [*items, *title.items(left, top), Placed(people, left, top + title.height + 7.5)]

    def _backdrop(self, color: str, height: float, medallion: bool) -> Placed:
        style, panel = self._style, self._panel
        disc, ink = self._medallion(height), style.color("ink")
        x, y = disc.center
        outline, foot = rounded(panel, PANEL_RADIUS), panel.y + height
        rule = line(panel.x, foot, panel.right, foot)
        if style.low_ink:
            items: list[Item] = [
                Shape(rule, stroke=style.color(color), line_width=1.5),
                Shape(outline, stroke=ink, line_width=0.5),
            ]
            ring = Shape(circle(x, y, disc.width / 2), stroke=style.color(color), line_width=1.5)
        else:
            items = [
                *style.ground(),
                Shape(outline, style.color("paper")),
                *sunburst_panel(style, panel._replace(height=height), color, (x, y), 0.26, 0),
                Shape(rule, stroke=style.color("edge"), line_width=1.5),
            ]
            ring = Shape(circle(x, y, disc.width / 2), ink)
        return style.art([*items, ring] if medallion else items)

    def _medallion(self, height: float) -> Rect:
        panel = self._panel
        side = min(height - 10, 14 + height * 0.5, panel.width * 0.36)
        return Rect(panel.right - side - 5, panel.y + (height - side) / 2, side, side)

    def _photo(self, photo: Photo, box: Rect) -> Item:
        dpi = min(photo.width / box.width, photo.height / box.height) * INCH / self._style.scale
        if dpi < _SHARP_DPI:
            width, height = (
                round(side * _SHARP_DPI / dpi + 0.5) for side in (photo.width, photo.height)
            )
            self._style.problems.warn(
                place_of(photo.name),
                f"{photo.name} will print at {dpi:.0f} dpi, and may look blurred.",
                f"Use a copy of at least {width} × {height} pixels.",
            )
        picture = Frame(0, 0, [Picture(box._replace(height=box.height - 0.75), photo.path)])
        return Placed(picture, clip=rounded(self._panel, PANEL_RADIUS))

    def _draw_people(self, participants: int, without_you: bool) -> Frame:
        """A figure for each participant and the count in words, centred on y = 0."""
        style = self._style
        if without_you:
            words = style.phrases("dilemma.others-only", participants=participants)
        else:
            words = style.phrases("dilemma.you-plus", others=participants - 1)
        ink, left = style.color("ink"), participants * 8.5 + 2
        figures = [icon("user", 3.6 + seat * 8.5, 0, 8, ink) for seat in range(participants)]
        label = style.type("title", 9).line(words, left, 0, self._panel.width * 0.52 - left)
        return Frame(0, 0, [*figures, *label], shared=True)
