"""Reduces an SVG file to what can be drawn from it alone, and notes what that leaves out.

The result has no element that could name another file, and no `use`: each is replaced by a copy of
what it names. Its definitions come first, and its root has no transform.
"""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring
from svgelements import Length, Viewbox

from generator.formats.limits import DEEPEST_NESTING, MOST_SVG_PARTS
from generator.formats.pictures.unusable import UnusablePictureError
from generator.frame import Rect

GRADIENTS = ("linearGradient", "radialGradient")
_NAMESPACE = "{http://www.w3.org/2000/svg}"
_SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
_GROUPS = ("g", "a", "svg", "switch", "use")
_DEFINITIONS = ("style", "clipPath", *GRADIENTS)
_LEFT_OUT = {"text": "text", "flowRoot": "text", "image": "images", "foreignObject": "HTML"}
_OF_A_VIEWPORT = ("x", "y", "width", "height", "viewBox", "preserveAspectRatio")
_CHARACTERS_A_PART = 200
_PIXELS_AN_INCH = 96
_USUAL_SIZE = (300, 150)  # what a browser gives a drawing that states none


class SvgTree:
    def __init__(self, data: bytes) -> None:
        source = _parsed(data)
        for element in source.iter():
            element.tag = element.tag.removeprefix(_NAMESPACE)
            if link := element.attrib.pop("{http://www.w3.org/1999/xlink}href", None):
                element.attrib.setdefault("href", link)
        if source.tag != "svg":
            raise UnusablePictureError("is XML, but not SVG", "Save it again as plain SVG.")
        self.left_out: set[str] = set()
        self._by_id = {element.get("id"): element for element in source.iter()}
        self._count = 0
        self.view = _view_box(source) or Rect(0, 0, *_size(source, *_USUAL_SIZE))
        size = {"width": str(self.view.width), "height": str(self.view.height)}
        self.root = Element("svg", size)
        self.definitions = Element("defs")
        for tag in _DEFINITIONS:
            self.definitions.extend([self._copy(element, 0) for element in source.iter(tag)])
        drawing = Element("g", _without_viewport(source))
        drawing.extend(self._children(source, 0))
        self.root.extend([self.definitions, drawing])

    def count(self, parts: int, depth: int = 0) -> None:
        """Counts parts towards the limit, since a short file can repeat one without end."""
        self._count += parts
        if self._count > MOST_SVG_PARTS or depth > DEEPEST_NESTING:
            too_much = f"{MOST_SVG_PARTS:,} parts, or {DEEPEST_NESTING} levels of them"
            raise UnusablePictureError(f"has over {too_much}", "Simplify it, or save it as PNG.")

    def _children(self, parent: Element, depth: int) -> list[Element]:
        drawn = list(self._drawn(parent, depth + 1))
        return drawn[:1] if parent.tag == "switch" else drawn

    def _drawn(self, parent: Element, depth: int) -> Iterator[Element]:
        for child in parent:
            if child.tag in (*_SHAPES, *_GROUPS, "stop"):
                yield self._copy(child, depth)
            elif child.tag in _LEFT_OUT and not child.get("requiredExtensions"):
                self.left_out.add(_LEFT_OUT[child.tag])

    def _copy(self, element: Element, depth: int, user: Element | None = None) -> Element:
        """`user` is the `use` that names this element, and may give it a size."""
        self.count(1 + sum(map(len, element.attrib.values())) // _CHARACTERS_A_PART, depth)
        if element.tag not in (*_GROUPS, "symbol"):
            copy = Element(element.tag, element.attrib)
            copy.text = element.text
            copy.extend(self._children(element, depth))
            return copy
        copy = Element("g", _without_viewport(element))
        if element.tag == "use":
            link = element.get("href", "")
            target = self._by_id.get(link[1:]) if link.startswith("#") else None
            if target is None or target.tag not in (*_SHAPES, *_GROUPS, "symbol"):
                missing = "links to other files" if target is None else _LEFT_OUT.get(target.tag)
                self.left_out.add(missing or f"<{target.tag}>")  # type: ignore[union-attr]
            else:
                copy.append(self._copy(target, depth + 1, element))
        else:
            copy.extend(self._children(element, depth))
        if element.tag in ("use", "svg", "symbol"):
            copy.set("transform", f"{element.get('transform', '')} {self._viewport(element, user)}")
        return copy

    def _viewport(self, element: Element, user: Element | None) -> str:
        """Gives the transform that puts an element's content in its place."""
        _, _, width, height = self.view
        x, y = length(element.get("x", "0"), width), length(element.get("y", "0"), height)
        if not (view := _view_box(element)):
            return f"translate({x}, {y})"
        size = _size(element, width, height)
        size = size if user is None else _size(user, *size)
        return str(
            Viewbox.viewbox_transform(x, y, *size, *view, element.get("preserveAspectRatio"))
        )


def length(text: str, whole: float) -> float:
    """Reads a length in the drawing's own units. A percentage is of `whole`."""
    return float(Length(text).value(ppi=_PIXELS_AN_INCH, relative_length=whole, font_size=16))


def _parsed(data: bytes) -> Element:
    try:
        root: Element = fromstring(data)
    except DefusedXmlException:
        fix = "Save it again as plain SVG, without the editor's own data."
        raise UnusablePictureError("declares XML entities, which are not read", fix) from None
    except ParseError as error:
        damaged = f"is not a whole SVG file: see its line {error.position[0]}"
        raise UnusablePictureError(damaged, "Mend it, or save it again.") from None
    return root


def _without_viewport(element: Element) -> dict[str, str]:
    return {key: value for key, value in element.items() if key not in _OF_A_VIEWPORT}


def _size(element: Element, width: float, height: float) -> tuple[float, float]:
    across, down = (
        element.get(key, "").replace("auto", "") or "100%" for key in ("width", "height")
    )
    return length(across, width), length(down, height)


def _view_box(element: Element) -> Rect | None:
    text = element.get("viewBox", "").strip()
    return Rect(*map(float, re.split(r"[\s,]+", text))) if text else None
