"""An SVG's outlines, colours and gradients. A gradient becomes narrow bands of flat colour."""

from collections.abc import Mapping
from itertools import pairwise
from math import hypot
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import svgelements as svg

from generator.color import BLACK, Color
from generator.formats.pictures.svg_tree import GRADIENTS, SvgTree, length
from generator.frame import Brush, EvenOdd, Item, Shape
from generator.text.outline import Outline

_SHADES_A_BAND = 3  # of 255, which the eye cannot tell apart in print
_FARTHEST = 1e6  # a coordinate beyond this is no part of any picture
_LONGEST_CHAIN = 8  # of gradients that take after one another


class Paint(NamedTuple):
    color: Color = BLACK
    opacity: float = 0


def share(text: str) -> float:
    """Reads an opacity or an offset, such as `0.5` or `50%`."""
    return 1 if text == "inherit" else max(0, min(1, length(text, 1)))


def color_of(text: str, opacity: float) -> Paint:
    color = svg.Color(text)
    if color.value is None:
        return Paint()
    return Paint(Color(color.red, color.green, color.blue), round(opacity * color.opacity, 3))


def outline_of(shape: Any, matrix: Any) -> Outline:
    """Gives a shape's lines and curves, moved by `matrix` in place of its own transform."""
    steps = []

    def add(step: str, *points: Any) -> None:
        numbers = tuple(float(n) for point in points for n in matrix.point_in_matrix_space(point))
        if not all(abs(number) < _FARTHEST for number in numbers):
            raise ValueError(numbers)
        steps.append((step, numbers))

    for segment in shape.segments(transformed=False):
        start, end = segment.start, segment.end
        if isinstance(segment, svg.Close):
            add("h")
        elif isinstance(segment, svg.Move):
            add("m", end)
        elif isinstance(segment, svg.QuadraticBezier):
            add("c", *(tip + (segment.control - tip) * (2 / 3) for tip in (start, end)), end)
        elif isinstance(segment, svg.CubicBezier):
            add("c", segment.control1, segment.control2, end)
        elif isinstance(segment, svg.Arc) and segment.sweep:
            for curve in segment.as_cubic_curves(1 + int(abs(segment.sweep) / 1.6)):
                add("c", curve.control1, curve.control2, curve.end)
        else:
            add("l", end)
    return tuple(steps)


class Gradients:
    def __init__(self, tree: SvgTree, styled: Mapping[str, Any]) -> None:
        """`styled` has the tree's elements by id, with their styles applied."""
        self._tree, self._styled = tree, styled
        self._by_id = {own.get("id"): own for own in tree.definitions if own.tag in GRADIENTS}

    def middle(self, name: str, opacity: float) -> Paint:
        steps = self._steps(name, opacity)
        return steps[len(steps) // 2][1] if steps else Paint()

    def bands(self, name: str, shape: Any, matrix: Any, opacity: float) -> list[Item]:
        """Covers the shape, and more. The caller clips the bands to it."""
        if not (steps := self._steps(name, opacity)):
            self._tree.left_out.add("patterns")
            return []
        keys = {key: own for link in reversed(self._chain(name)) for key, own in link.items()}
        if keys.get("spreadMethod", "pad") != "pad":
            self._tree.left_out.add("the repeats of a gradient")
        left, top, right, bottom = shape.bbox(transformed=False)
        if left == right or top == bottom:
            return []
        space, size = svg.Matrix(keys.get("gradientTransform", "")), self._tree.view[2:]
        if keys.get("gradientUnits") != "userSpaceOnUse":
            space, size = space * svg.Matrix(right - left, 0, 0, bottom - top, left, top), (1, 1)
        is_radial = self._by_id[name].tag == "radialGradient"
        space = _axis(keys, is_radial, *size) * space
        if not space.determinant:
            return [_band(outline_of(shape, matrix), steps[-1][1])]
        corners = ((x, y) for x in (left, right) for y in (top, bottom))
        reach = 1.1 + max(hypot(*(~space).point_in_matrix_space(corner)) for corner in corners)
        space *= matrix

        def up_to(end: float) -> Outline:
            if is_radial:
                return outline_of(svg.Circle(0, 0, end), space) if end > 0 else ()
            return outline_of(svg.Rect(-reach, -reach, reach + end, 2 * reach), space)

        regions = [(), *(up_to(end) for end, _ in steps[:-1]), up_to(reach)]
        paints = [paint for _, paint in steps]
        if all(paint.opacity == 1 for paint in paints):  # then overlapping them leaves no seams
            return list(map(_band, regions[:0:-1], paints[::-1]))
        return list(map(_band, (EvenOdd(a + b) for a, b in pairwise(regions)), paints))

    def _chain(self, name: str) -> list[Element]:
        chain: list[Element] = []
        while name in self._by_id and len(chain) < _LONGEST_CHAIN:
            chain.append(self._by_id[name])
            name = chain[-1].get("href", "").removeprefix("#")
        return chain

    def _steps(self, name: str, opacity: float) -> list[tuple[float, Paint]]:
        """Gives each band's paint, and how far along the gradient it ends."""
        stops: list[tuple[float, Paint]] = []
        for stop in next((link for link in self._chain(name) if len(link)), ()):
            values = self._styled[stop.attrib["id"]].values
            offset = max(share(values.get("offset", "0")), stops[-1][0] if stops else 0)
            own = opacity * share(values.get("stop-opacity", "1"))
            stops.append((offset, color_of(values.get("stop-color", "black"), own)))
        steps = stops[:1]
        for (start, first), (end, last) in pairwise(stops):
            shades = (abs(a - b) for a, b in zip(first.color[:3], last.color[:3], strict=True))
            fade = last.opacity - first.opacity
            count = 1 + int(max(*shades, abs(fade) * 255) / _SHADES_A_BAND)
            self._tree.count(count)
            for band in range(count if end > start else 0):
                along = (band + 0.5) / count
                color = first.color.mixed(last.color, along)
                paint = Paint(color, round(first.opacity + fade * along, 3))
                steps.append((start + (end - start) * (band + 1) / count, paint))
        return steps + stops[-1:]


def _axis(keys: Mapping[str, str], is_radial: bool, width: float, height: float) -> Any:
    """Gives the matrix from a gradient that runs from 0 to 1, along x or outward, to this one."""

    def point(x: str, y: str, usual: tuple[str, str]) -> tuple[float, float]:
        return length(keys.get(x, usual[0]), width), length(keys.get(y, usual[1]), height)

    if is_radial:
        radius = length(keys.get("r", "50%"), hypot(width, height) / hypot(1, 1))
        return svg.Matrix(radius, 0, 0, radius, *point("cx", "cy", ("50%", "50%")))
    (x, y), (to_x, to_y) = point("x1", "y1", ("0", "0")), point("x2", "y2", ("100%", "0"))
    return svg.Matrix(to_x - x, to_y - y, y - to_y, to_x - x, x, y)


def _band(outline: Outline, paint: Paint) -> Item:
    return Shape(outline, paint.color, brush=Brush(paint.opacity))
