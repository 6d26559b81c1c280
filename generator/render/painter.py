"""Frames to PDF drawing operators.

Operators are written as text and handed to the canvas in one piece, which is several times faster
than a canvas call for each. A frame's y grows downward and PDF's upward, so every y is negated.
"""

from functools import lru_cache
from math import cos, radians, sin

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from generator.color import Color
from generator.frame import Frame, GlyphRun, Picture, Placed, Shape
from generator.render.fonts import EmbeddedFonts
from generator.render.pictures import cropped
from generator.text.outline import Outline

_OVERFLOW = 1000  # how far a shared frame may draw outside its box


class Painter:
    def __init__(self, canvas: Canvas, shared: set[Frame]) -> None:
        self._canvas, self._shared = canvas, shared
        self._fonts = EmbeddedFonts(canvas)
        self._forms: dict[Frame, str] = {}
        self._operators: list[str] = []
        self._scale = 1.0

    def paint(self, frame: Frame) -> None:
        self._draw(frame)
        self._flush()

    def _draw(self, frame: Frame, left: float = 0, top: float = 0) -> None:
        """Frames that are merely moved are drawn in place, as PDF limits how deeply states nest."""
        write = self._operators.append
        for item in frame.items:
            if isinstance(item, GlyphRun):
                x, y, glyphs, size, color = item
                shown = self._fonts[glyphs.face].show(glyphs.text, size)
                write(f"BT {_rgb(color)} rg {left + x:.2f} {-top - y:.2f} Td {shown} ET")
            elif isinstance(item, Placed):
                self._place(item, left, top)
            elif isinstance(item, Shape) and (left or top):
                write(f"q 1 0 0 1 {left:.3f} {-top:.3f} cm {_shape(item)} Q")
            elif isinstance(item, Shape):
                write(_shape(item))
            else:
                self._picture(item, left, top)

    def _place(self, placed: Placed, left: float, top: float) -> None:
        frame, x, y, scale, rotation, clip = placed
        x, y, is_shared = left + x, top + y, frame in self._shared
        if scale == 1 and not (rotation or clip or is_shared):
            self._draw(frame, x, y)
            return
        write = self._operators.append
        write(f"q {_turn(scale, rotation)} {x:.3f} {-y:.3f} cm")
        if clip:
            write(f"{_path(clip)} W n")
        self._scale *= scale
        if is_shared:
            self._flush()
            self._canvas.doForm(self._forms.get(frame) or self._define_form(frame))
        else:
            self._draw(frame)
        self._scale /= scale
        write("Q")

    def _define_form(self, frame: Frame) -> str:
        name = self._forms[frame] = str(len(self._forms))
        reach = frame.box.inset(-_OVERFLOW)
        self._canvas.beginForm(name, reach.x, -reach.bottom, reach.right, -reach.y)
        self.paint(frame)
        self._canvas.endForm()
        return name

    def _picture(self, picture: Picture, left: float, top: float) -> None:
        box = picture.box._replace(x=left + picture.box.x, y=top + picture.box.y)
        image = ImageReader(
            cropped(picture.path, box.width * self._scale, box.height * self._scale)
        )
        self._flush()
        self._canvas.drawImage(image, box.x, -box.bottom, box.width, box.height, mask="auto")

    def _flush(self) -> None:
        if self._operators:
            self._canvas.addLiteral("\n".join(self._operators))
            self._operators.clear()


def _shape(shape: Shape) -> str:
    outline, fill, stroke, line_width, dash = shape
    if not outline or not (fill or stroke):
        return ""
    paint = f"{_rgb(fill)} rg " if fill else ""
    if stroke:
        paint += f"{_rgb(stroke)} RG {line_width:.2f} w [{' '.join(f'{d:.2f}' for d in dash)}] 0 d "
    return f"{paint}{_path(outline)} {'B' if fill and stroke else 'f' if fill else 'S'}"


_STEPS = {
    "m": "{:.2f} {:.2f} m",
    "l": "{:.2f} {:.2f} l",
    "c": "{:.2f} {:.2f} {:.2f} {:.2f} {:.2f} {:.2f} c",
    "h": "h",
}


@lru_cache(maxsize=1024)
def _path(outline: Outline) -> str:
    numbers = [number + 0.0 for _, points in outline for number in points]
    numbers[1::2] = [0.0 - y for y in numbers[1::2]]
    return " ".join([_STEPS[step] for step, _ in outline]).format(*numbers)


@lru_cache(maxsize=256)
def _rgb(color: Color) -> str:
    return " ".join(f"{channel / 255:.3g}" for channel in color[:3])


@lru_cache(maxsize=256)
def _turn(scale: float, clockwise: float) -> str:
    a, b = scale * cos(radians(clockwise)), scale * sin(radians(clockwise))
    return " ".join(f"{round(n, 5) + 0.0:.5f}".rstrip("0").rstrip(".") for n in (a, -b, b, a))
