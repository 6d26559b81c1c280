"""Reads the value that names a picture: a file's name, or `{file, fit, focus}`."""

import re
from typing import NamedTuple

from generator.diagnostics import shorten
from generator.formats.fields import Field
from generator.formats.names import names
from generator.user_files import FILL, WHOLE

PICTURE_KEYS = names(("file", "fit", "focus"))
FITS = names((WHOLE, FILL), also={"contain": WHOLE, "cover": FILL, "crop": FILL})
_PERCENTAGE = re.compile(r"(\d{1,3})%")
_ACROSS, _DOWN = {"left": 0.0, "right": 1.0}, {"top": 0.0, "bottom": 1.0}
_MIDDLE = ("center", "centre", "middle")


class Framing(NamedTuple):
    file: Field
    fit: str | None = None
    focus: tuple[float, float] | None = None


def read_framing(field: Field) -> Framing:
    in_cell = field.node.cell and str(field.node.value).lstrip().lower().startswith("file:")
    if not (field.is_mapping or in_cell):
        return Framing(field)
    record = field.mapping(PICTURE_KEYS, required=("file",))
    return Framing(record["file"], record["fit"].choice(FITS), _focus(record["focus"]))


def _focus(field: Field) -> tuple[float, float] | None:
    typed = " ".join(field.each(Field.word))
    if not (words := typed.lower().replace(" %", "%").replace("-", " ").split()):
        return None
    shares = [int(match[1]) / 100 for word in words if (match := _PERCENTAGE.fullmatch(word))]
    if len(shares) == len(words) == 2 and max(shares) <= 1 and "-" not in typed:
        return shares[0], shares[1]
    across, down = ([sides[word] for word in words if word in sides] for sides in (_ACROSS, _DOWN))
    if {*words} <= {*_ACROSS, *_DOWN, *_MIDDLE} and len(across) < 2 and len(down) < 2:
        return next(iter(across), 0.5), next(iter(down), 0.5)
    fix = "Name a side or corner, as in “top left”, or go across and then down: [30%, 70%]."
    field.error(f"“focus” cannot be “{shorten(typed)}”.", fix)
    return None
