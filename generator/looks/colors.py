"""Reads the colours of a look or a deck, and checks that text can still be read in them."""

import re
from collections.abc import Mapping

from generator.diagnostics import shorten
from generator.formats.fields import Field
from generator.looks.look_file import Cmyk

_COLOR = re.compile(r"#?([0-9a-f]{6}|[0-9a-f]{3})", re.IGNORECASE)
_LEAST_RATIO = 2.5  # WCAG asks 3 of large text; below this it fades into its ground


def read_colors(fields: Mapping[str, Field]) -> dict[str, str]:
    return {name: color for name, field in fields.items() if (color := _color(field))}


def _color(field: Field) -> str | None:
    # Without quotes YAML takes #rrggbb for a comment, but what was meant is plain.
    word = field.word() or next(iter(field.node.cut_off.split()), None)
    if word is None:
        return None
    if match := _COLOR.fullmatch(word):
        digits = match[1].lower()
        return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))
    field.error(f"“{shorten(word)}” is not a colour.", 'Write it in hexadecimal, as in "#b92f1c".')
    return None


def read_inks(fields: Mapping[str, Field]) -> dict[str, Cmyk]:
    """Reads `[70, 50, 0, 78]`, the percentages of cyan, magenta, yellow and black."""
    found = {}
    for name, field in fields.items():
        if len(field.items()) != 4:
            field.error("A colour has four inks.", "Write their percentages: [70, 50, 0, 78].")
        elif len(inks := field.each(lambda ink: ink.whole_number(0, 100))) == 4:
            found[name] = (inks[0] / 100, inks[1] / 100, inks[2] / 100, inks[3] / 100)
    return found


def check_contrast(
    typed: Mapping[str, Field], palette: Mapping[str, str], grounds: Mapping[str, tuple[str, ...]]
) -> None:
    """Warns once at each `typed` colour that is too like one that it is printed with."""
    faint = {
        ground if ground in typed else text: (text, ground)
        for text in grounds
        for ground in grounds[text]
        if (text in typed or ground in typed) and is_faint(palette[text], palette[ground])
    }
    for name, (text, ground) in faint.items():
        message = f"Text in “{text}” will be hard to read on “{ground}”."
        typed[name].warn(message, "Make one of the two lighter, or the other darker.")


def is_faint(text: str, ground: str) -> bool:
    darker, lighter = sorted(map(_luminance, (text, ground)))
    return (lighter + 0.05) / (darker + 0.05) < _LEAST_RATIO


def _luminance(color: str) -> float:
    red, green, blue = (float((level / 255) ** 2.2) for level in bytes.fromhex(color[1:]))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
