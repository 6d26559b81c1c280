"""A piece of a box as it is printed: art, bleed, and the marks to cut, fold and glue by."""

from collections.abc import Mapping

from generator.components.box.net import BoxSize, Panel, Piece
from generator.frame import Frame, Item, Placed, Rect, Shape
from generator.layout.boxes import Ground
from generator.looks.style import Style
from generator.text.outline import Outline
from generator.units import MM, Size

NOTES_HEIGHT = 19 * MM
_OVER_THE_FOLD = 1 * MM  # the ground runs on to the glue tab, in case the fold is not true


def piece_frame(piece: Piece, panels: Mapping[Panel, Frame], style: Style) -> Frame:
    stock = _ground(style, "box-stock").fill
    items: list[Item] = [Shape(piece.contour, stock, stock, 2 * style.bleed)]
    items += [panels[panel].at(rect.x, rect.y) for panel, rect in piece.panels]
    start = piece.panels[-1][1].right + _OVER_THE_FOLD
    tab = Rect(start, 0, piece.size.width - start, piece.size.height)
    items.append(Placed(Frame(0, 0, [style.placed(style.box("glue-tab"), tab)]), clip=piece.tab))
    items.append(_lines(piece.folds, _ground(style, "box-fold")))
    items.append(_lines(piece.contour + piece.slits, _ground(style, "box-cut")))
    return Frame(*piece.size, items)


def notes(
    style: Style, width: float, size: BoxSize, cards: int, thickness: float, pieces: int
) -> Frame:
    """Lays out the key to the marks, what the box holds, and how to make it."""
    say = style.phrases
    measures = {name: f"{length / MM:.0f}" for name, length in size._asdict().items()}
    holds = say(
        "box.holds", count=cards, thickness=say.number(round(thickness / MM, 3)), **measures
    )
    joining = "box.one-piece" if pieces == 1 else "box.two-pieces"
    steps = " ".join(map(say, ("box.steps", joining, "box.closing")))
    return style.frame(style.box("box-notes", text=f"{holds}\n{steps}"), Size(width, NOTES_HEIGHT))


def _ground(style: Style, template: str) -> Ground:
    return style.box(template).ground or Ground()


def _lines(outline: Outline, ground: Ground) -> Shape:
    return Shape(outline, None, ground.stroke, ground.line_width, ground.dash)
