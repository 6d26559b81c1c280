"""Reads the fonts of a look or a deck."""

import re

from generator.diagnostics import shorten
from generator.formats.assets import Assets
from generator.formats.fields import Field
from generator.formats.names import names
from generator.looks.look_file import LookFont
from generator.resources import package_file
from generator.text.fonts import FALLBACK, font_roles

_FONT_KEYS = names(("file", "package", "weight"))
_FONT_PACKAGE = re.compile(r"fontpkg_[a-z0-9_]+")
_FILE_IN_PACKAGE = re.compile(r"files/[\w\[\], -]{1,100}\.[ot]tf")


def font_fields(field: Field) -> dict[str, Field]:
    """A list of fallback fonts takes the roles `fallback`, `fallback 2` and so on."""
    fields = dict(field.mapping(names(font_roles())).items())
    if FALLBACK in fields and isinstance(fields[FALLBACK].node.value, list):
        for number, item in enumerate(fields.pop(FALLBACK).items(), start=1):
            fields[FALLBACK if number == 1 else f"{FALLBACK} {number}"] = item
    return fields


def read_look_font(field: Field, assets: Assets) -> LookFont | None:
    """Reads a file's name, or `file` with a `weight` or the `package` that it is in."""
    weight = None
    if field.is_mapping:
        record = field.mapping(_FONT_KEYS, required=("file",))
        field, weight = record["file"], record["weight"].whole_number(1, 1000)
        if record["package"]:
            return _installed(record["package"], field.word() or "", weight)
    font = assets.font(field)
    return LookFont(font.path, font.digest, weight) if font else None


def _installed(field: Field, file: str, weight: int | None) -> LookFont | None:
    package = field.word() or ""
    if _FONT_PACKAGE.fullmatch(package) and _FILE_IN_PACKAGE.fullmatch(file):
        try:
            if (path := package_file(package, file)).is_file():
                return LookFont(path, weight=weight)
        except ModuleNotFoundError:
            pass
    field.error(
        f"No installed font package “{shorten(package)}” has “{shorten(file, 80)}”.",
        "Put the font’s file beside the look, and give just its name.",
    )
    return None
