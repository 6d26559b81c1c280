"""Turns an SVG file into our own shapes. The library svgelements reads its styles and geometry."""

import io
from collections.abc import Iterator
from math import isfinite, sqrt
from typing import Any, NamedTuple
from xml.etree.ElementTree import tostring

import svgelements as svg

from generator.formats.pictures.svg_paints import Gradients, color_of, outline_of, share
from generator.formats.pictures.svg_tree import SvgTree, length
from generator.formats.pictures.unusable import UnusablePictureError
from generator.frame import Brush, EvenOdd, Frame, Item, Placed, Shape
from generator.text.outline import Outline

_LONGER_SIDE = 1000  # of the frame, since a PDF's coordinates are written to two decimals
_EFFECTS = {
    "filter": "filters",
    "mask": "masks",
    "mix-blend-mode": "blend modes",
    **dict.fromkeys(("marker", "marker-start", "marker-mid", "marker-end"), "markers"),
}
_CAPS, _JOINS = {"round": 1, "square": 2}, {"round": 1, "bevel": 2}


class Drawing(NamedTuple):
    frame: Frame
    left_out: list[str]  # the kinds of thing in it that cannot be drawn


def read_svg(data: bytes) -> Drawing:
    """Reads nothing but `data`. Raises UnusablePictureError."""
    try:
        tree = SvgTree(data)
        frame = _Converter(tree).frame()
    except (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError):
        fix = "Open it in a drawing program, and save it again as plain SVG."
        raise UnusablePictureError("has a size or a shape that cannot be read", fix) from None
    return Drawing(frame, sorted(tree.left_out))


class _Converter:
    def __init__(self, tree: SvgTree) -> None:
        x, y, width, height = tree.view
        if not (isfinite(width + height) and min(width, height) > 0):
            raise ValueError(tree.view)
        self._scale = _LONGER_SIDE / max(width, height)
        self._to_frame = svg.Matrix.translate(-x, -y) * svg.Matrix.scale(self._scale)
        self._tree, self._size = tree, (width * self._scale, height * self._scale)
        for number, stop in enumerate(tree.definitions.iter("stop")):
            stop.set("id", f"stop {number}")  # so that its style can be looked up
        self._root = svg.SVG.parse(io.BytesIO(tostring(tree.root)), reify=False, on_error="raise")
        self._gradients = Gradients(tree, self._root.objects)

    def frame(self) -> Frame:
        return Frame(*self._size, [item for child in self._root for item in self._items(child, 1)])

    def _items(self, element: Any, opacity: float) -> list[Item]:
        """`opacity` is that of the groups round it. Each of their shapes gets it separately."""
        own = element.values.get("attributes", {})  # without what it inherits
        opacity *= share(own.get("opacity", "1"))
        used = (key for key in _EFFECTS if own.get(key, "none") not in ("none", "normal"))
        self._tree.left_out.update(_EFFECTS[key] for key in used)
        matrix = svg.Matrix(element.values.get("transform", "")) * self._to_frame
        items: list[Item] = []
        if isinstance(element, svg.Group):
            items = [item for child in element for item in self._items(child, opacity)]
        elif isinstance(element, svg.Shape) and element.values.get("visibility") != "hidden":
            items = list(self._painted(element, matrix, opacity))
        if items and own.get("clip-path", "none") != "none":
            return self._clipped(items, own["clip-path"], matrix)
        return items

    def _painted(self, shape: Any, matrix: Any, opacity: float) -> Iterator[Item]:
        values, outline = shape.values, outline_of(shape, matrix)
        fill, stroke = (values.get(key, "none").strip() for key in ("fill", "stroke"))
        fill_opacity, stroke_opacity = (
            opacity * share(values.get(f"{key}-opacity", "1")) for key in ("fill", "stroke")
        )
        inside = EvenOdd(outline) if values.get("fill-rule") == "evenodd" else outline
        if not outline:
            return
        if fill.startswith("url"):
            bands = self._gradients.bands(_target(fill), shape, matrix, fill_opacity)
            yield Placed(Frame(*self._size, bands), clip=inside)
        elif (paint := color_of(fill, fill_opacity)).opacity:
            yield Shape(inside, paint.color, brush=Brush(paint.opacity))
        if stroke.startswith("url"):
            self._tree.left_out.add("gradients or patterns along lines")
            paint = self._gradients.middle(_target(stroke), stroke_opacity)
        else:
            paint = color_of(stroke, stroke_opacity)
        if paint.opacity and (width := self._length(values.get("stroke-width", "1"), matrix)) > 0:
            dashes = values.get("stroke-dasharray", "").replace("none", "").replace(",", " ")
            dash = tuple(abs(self._length(part, matrix)) for part in dashes.split())
            cap = _CAPS.get(values.get("stroke-linecap"), 0)
            brush = Brush(paint.opacity, cap, _JOINS.get(values.get("stroke-linejoin"), 0))
            yield Shape(outline, None, paint.color, width, dash if any(dash) else (), brush)

    def _length(self, text: str, matrix: Any) -> float:
        return length(text, self._tree.view.width) * sqrt(abs(matrix.determinant))

    def _clipped(self, items: list[Item], reference: str, matrix: Any) -> list[Item]:
        clip = self._root.objects.get(_target(reference))
        if not isinstance(clip, svg.ClipPath) or "Box" in clip.values.get("clipPathUnits", ""):
            self._tree.left_out.add("some clipping")
            return items
        content = Frame(*self._size, items)
        outlines = [outline for outline in _clip_outlines(clip, matrix) if outline]
        self._tree.count(sum(1 + len(outline) // 10 for outline in outlines))
        # What lies inside any of its shapes is shown.
        return [Placed(content, clip=outline) for outline in outlines]


def _clip_outlines(group: Any, matrix: Any) -> Iterator[Outline]:
    for child in group:
        if isinstance(child, svg.Group):
            yield from _clip_outlines(child, matrix)
        elif isinstance(child, svg.Shape):
            outline = outline_of(child, child.transform * matrix)
            yield EvenOdd(outline) if child.values.get("clip-rule") == "evenodd" else outline


def _target(reference: str) -> str:
    """Reads the id in `url(#id)`."""
    return reference.partition("(")[2].partition(")")[0].strip(" \"'").removeprefix("#")
