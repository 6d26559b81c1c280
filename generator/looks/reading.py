"""Reads a look, built in or a user's file, over the look that it extends."""

from dataclasses import replace
from functools import cache
from pathlib import Path, PurePath

from generator.diagnostics import DeckError, Problems, did_you_mean, shorten
from generator.formats.assets import Assets, read_icon
from generator.formats.documents import YAML_SUFFIXES, open_document
from generator.formats.fields import Field, Record
from generator.formats.names import names
from generator.layout.shapes import SHAPES
from generator.looks.colors import check_contrast, read_colors
from generator.looks.fonts import font_fields, read_look_font
from generator.looks.look_file import LOW_INK, Emblem, LookFile, by_name
from generator.resources import ART

DEFAULT_LOOK = "prison"
LOOK_KEYS = names(("extends", "colors", LOW_INK, "contrast", "fonts", "emblems", "templates"))
_EMBLEM_KEYS = names(Emblem._fields)
_LONGEST_CHAIN = 10  # of files that extend one another


@cache
def built_in_looks() -> dict[str, Path]:
    """Lists them by name, the default first."""
    paths = sorted((ART / "looks").glob("*.yaml"), key=lambda p: (p.stem != DEFAULT_LOOK, p.stem))
    return {path.stem: path for path in paths}


@cache
def built_in_look(name: str = DEFAULT_LOOK) -> LookFile:
    path, problems = built_in_looks()[name], Problems()
    record = open_document(path.read_bytes(), path.name, problems).mapping(LOOK_KEYS)
    assets = Assets(path.parent)
    parent = LookFile() if name == DEFAULT_LOOK else read_look(record["extends"], assets)
    look = _extended(parent, record, assets)
    problems.raise_errors()
    return replace(look, name=name)


def read_look(field: Field, assets: Assets, heirs: tuple[Path, ...] = ()) -> LookFile:
    """Reads the look that `field` names. The default stands in for one that cannot be read.

    `heirs` are the files that extend this one.
    """
    name = field.word() or DEFAULT_LOOK
    if name.lower() in built_in_looks():
        return built_in_look(name.lower())
    if PurePath(name).suffix.lower() not in YAML_SUFFIXES:
        fix = f"{did_you_mean(name, built_in_looks())} A look of your own is a .yaml file."
        field.error(f"There is no look “{shorten(name, 80)}”.", fix)
    elif document := assets.document(field, "look"):
        file, root, beside = document
        if file.path in heirs or len(heirs) >= _LONGEST_CHAIN:
            how = "in a circle" if file.path in heirs else f"more than {_LONGEST_CHAIN} deep"
            fix = f"Let this one extend a built-in look, such as “{DEFAULT_LOOK}”."
            field.error(f"The looks extend one another {how}.", fix)
            return built_in_look()
        try:
            record = root.mapping(LOOK_KEYS)
            parent = read_look(record["extends"], beside, (*heirs, file.path))
            look = _extended(parent, record, beside)
            return replace(look, name=name, files=(file, *beside.found, *parent.files))
        except DeckError as error:
            field.reading.problems.extend(error.diagnostics)
    return built_in_look()


def _extended(parent: LookFile, record: Record, assets: Assets) -> LookFile:
    typed_colors = by_name(record["colors"])
    colors = {**parent.colors, **read_colors(typed_colors)}
    known = names(colors)
    contrast = {
        text: grounds.each(lambda ground: ground.choice(known, "colour"))
        for text, grounds in record["contrast"].mapping(known).items()
    }
    fonts = {
        role: read_look_font(own, assets) for role, own in font_fields(record["fonts"]).items()
    }
    emblems = dict(parent.emblems)
    for name, own in by_name(record["emblems"]).items():
        emblems[name] = _emblem(own, emblems.get(name, Emblem()))
    look = LookFile(
        colors=colors,
        low_ink_colors={**parent.low_ink_colors, **read_colors(record[LOW_INK].mapping(known))},
        contrast={**parent.contrast, **contrast},
        fonts={**parent.fonts, **{role: font for role, font in fonts.items() if font}},
        emblems=emblems,
        templates={**parent.templates, **by_name(record["templates"])},
    )
    check_contrast(typed_colors, colors, look.contrast)
    return look


def _emblem(field: Field, inherited: Emblem) -> Emblem:
    """Reads an icon's name, or `icon` and `shape`."""
    record = field.mapping(_EMBLEM_KEYS) if field.is_mapping else Record(icon=field)
    return Emblem(
        read_icon(record["icon"]) or inherited.icon,
        record["shape"].choice(names(SHAPES)) or inherited.shape,
    )
