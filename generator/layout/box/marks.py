"""A piece of a box as it is printed: art, bleed, and the marks to cut, fold and glue by."""

from collections.abc import Mapping

from generator.color import WHITE
from generator.frame import Frame, Item, Rect, Shape
from generator.layout.box.net import BoxSize, Panel, Piece
from generator.layout.box.wording import abridged
from generator.layout.shapes import clipped, line, mix, rounded
from generator.layout.style import Style
from generator.text.outline import Outline
from generator.units import MM

NOTES_HEIGHT = 19 * MM
_OVER_THE_FOLD = 1 * MM  # the ground runs on to the glue tab, in case the fold is not true
_STRIPE_PITCH = 5.0
_SWATCH = Rect(0, 0, 26, 11)


def piece_frame(piece: Piece, panels: Mapping[Panel, Frame], style: Style) -> Frame:
    items: list[Item] = []
    if not style.low_ink:
        ground = style.color("edge")
        items.append(Shape(piece.contour, ground, ground, 2 * style.bleed))
    items += [panels[panel].at(box.x, box.y) for panel, box in piece.panels]
    face = piece.panels[-1][1]
    start = face.right + _OVER_THE_FOLD
    glued = Rect(start, 0, piece.size.width - start, piece.size.height)
    label = abridged(style.type("title", 8), style.phrases("box.glue"), Rect(0, 0, 40, 11))
    plate = Frame(40, 11, [Shape(Rect(0, 0, 40, 11).outline(), WHITE), *label])
    glue = [*_glue(style, glued), plate.at(glued.center[0] - 5.5, glued.center[1] - 20, turn=90)]
    items.append(Frame(0, 0, glue).at(0, 0, clip=piece.tab))
    items += [_fold(style, piece.folds), _cut(style, piece.contour + piece.slits)]
    return Frame(*piece.size, items)


def notes(
    style: Style, width: float, size: BoxSize, cards: int, thickness: float, pieces: int
) -> Frame:
    """The key to the marks, what the box holds, and how to make it."""
    phrases = style.phrases
    measures = {name: f"{length / MM:.0f}" for name, length in size._asdict().items()}
    holds = phrases("box.holds", count=cards, thickness=f"{thickness / MM:.3g}", **measures)
    joining = "box.one-piece" if pieces == 1 else "box.two-pieces"
    steps = " ".join(map(phrases, ("box.steps", joining, "box.closing")))
    key = _key(style)
    text = Rect(key.width + 6, 0, width - key.width - 6, NOTES_HEIGHT)
    words = abridged(style.type("body", 9), f"{holds}\n{steps}", text, "left")
    return Frame(width, NOTES_HEIGHT, [key.at(0, (NOTES_HEIGHT - key.height) / 2), *words])


def _key(style: Style) -> Frame:
    sample = line(2, _SWATCH.center[1], _SWATCH.right - 2, _SWATCH.center[1])
    ground = Shape(rounded(_SWATCH, 2), style.color("edge"))
    samples = {
        "cut": [ground, _cut(style, sample)],
        "fold": [ground, _fold(style, sample)],
        "glue": _glue(style, _SWATCH),
    }
    name_box, pitch = _SWATCH._replace(x=_SWATCH.right + 4, width=34), _SWATCH.height + 4
    rows: list[Item] = []
    for row, (name, items) in enumerate(samples.items()):
        words = abridged(style.type("title", 9), style.phrases(f"box.{name}"), name_box, "left")
        rows.append(Frame(0, 0, [*items, *words]).at(0, row * pitch))
    return Frame(name_box.right, len(rows) * pitch - 4, rows)


def _cut(style: Style, outline: Outline) -> Item:
    return Shape(outline, stroke=style.color("on-edge"), line_width=0.6)


def _fold(style: Style, outline: Outline) -> Item:
    """Faint, because it stays on the finished box."""
    color = mix(style.color("edge"), style.color("on-edge"), 0.55)
    return Shape(outline, stroke=color, line_width=0.5, dash=(3, 2.5))


def _glue(style: Style, box: Rect) -> list[Item]:
    """Stripes on bare paper, which takes glue better than ink does."""
    count = int((box.height + box.width) / _STRIPE_PITCH) + 1
    tops = (box.y + index * _STRIPE_PITCH for index in range(count))
    stripes = tuple(step for y in tops for step in line(box.x, y, box.right, y - box.width))
    pattern = Shape(stripes, stroke=style.color("muted"), line_width=0.3)
    return [Shape(box.outline(), WHITE), clipped(pattern, box.outline())]
