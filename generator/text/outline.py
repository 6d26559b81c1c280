"""Vector outlines, for glyphs, icons and shapes alike."""

import re

import uharfbuzz

# A step is "m" (move), "l" (line), "c" (cubic curve) or "h" (close), with its x, y pairs.
Step = tuple[str, tuple[float, ...]]
Outline = tuple[Step, ...]

_SVG_STEPS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


def from_svg_path(path: str) -> Outline:
    """SVG path data that keeps to absolute M, L, C and Z, one letter for each step."""
    return tuple(
        (_SVG_STEPS[letter], tuple(map(float, numbers.replace(",", " ").split())))
        for letter, numbers in re.findall(r"([A-Za-z])([^A-Za-z]*)", path)
    )


def glyph_outline(font: uharfbuzz.Font, glyph: int) -> Outline:
    """In the font's own units, with y growing downward."""
    steps: list[Step] = []
    pen = uharfbuzz.DrawFuncs()  # with no quadratic handler, HarfBuzz supplies cubics
    pen.set_move_to_func(lambda x, y, _: steps.append(("m", (x, -y))))
    pen.set_line_to_func(lambda x, y, _: steps.append(("l", (x, -y))))
    pen.set_cubic_to_func(lambda a, b, c, d, x, y, _: steps.append(("c", (a, -b, c, -d, x, -y))))
    pen.set_close_path_func(lambda _: steps.append(("h", ())))
    font.draw_glyph(glyph, pen, None)
    return tuple(steps)


def transformed(
    outline: Outline, scale: tuple[float, float], shift: tuple[float, float]
) -> Outline:
    return tuple(
        (step, tuple(n * scale[index % 2] + shift[index % 2] for index, n in enumerate(numbers)))
        for step, numbers in outline
    )
