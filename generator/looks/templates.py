"""Turns a look's templates into boxes.

A template is a tree of parts. Each part knows which fields it reads, and remembers the box that it
made for their values. So whatever two cards have in common is one box, which is laid out once and
stored once in the PDF.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from generator.color import Color
from generator.diagnostics import Problems, failure, shorten
from generator.formats.fields import Field, Reading
from generator.formats.names import names
from generator.layout.boxes import Box
from generator.looks.fields import Scope, Slots, field_name, fields_in, look_up, scope_of, slots_in
from generator.looks.look import LOW_INK, LookFile
from generator.looks.making import CONTAINERS, LEAVES, Maker, maker
from generator.looks.settings import Settings
from generator.text.phrases import Phrases

# Ways of printing. In one of them, the keys that a part has under its name replace the part's own.
MODES = (LOW_INK,)
_KINDS = (*CONTAINERS, *LEAVES)
_TESTS = ("for", "if", "unless")


class Templates:
    """A look's templates, for one set of colours, phrases and modes."""

    def __init__(
        self,
        look: LookFile,
        colors: Mapping[str, Color],
        phrases: Phrases,
        modes: Sequence[str],
        bleed: float,
        problems: Problems,
        common: Mapping[str, Any],
    ) -> None:
        """`common` are the fields that every template has."""
        self.look, self.ink = look, colors["ink"]
        self.settings, self.slots = Settings(colors, look.emblems, bleed), Slots(phrases)
        self._modes, self._problems = modes, problems
        self._common = scope_of({**common, **{field_name(mode): mode in modes for mode in MODES}})
        self._keys = names((*_KINDS, *_TESTS, "use", "with", *MODES, *self.settings.readers))
        self._compiled: dict[str, _Part] = {}

    def fill(self, name: str, fields: Mapping[str, Any]) -> Box:
        if name not in self._compiled:
            self._compiled[name] = _Part(self._template(name), self)
        boxes = self._compiled[name].boxes(self._common | scope_of(fields))
        return boxes[0] if boxes else Box()

    def keys_of(self, part: Field) -> dict[str, Field]:
        """Gives a part's keys as they are in these modes, over those of any template it uses."""
        keys = dict(part.mapping(self._keys))
        for mode in MODES:
            if (changes := keys.pop(mode, None)) and mode in self._modes:
                keys |= changes.mapping(self._keys)
        if used := keys.pop("use", None):
            return self.keys_of(self._template(used.word() or "", used)) | keys
        return keys

    def _template(self, name: str, user: Field | None = None) -> Field:
        if (template := self.look.template(name)) is None:
            message = f"There is no template “{shorten(name)}”."
            raise failure(message, place=user.place) if user else failure(message)
        return replace(template, reading=Reading(template.reading.source, self._problems))


class _Part:
    def __init__(self, field: Field, templates: Templates) -> None:
        self._templates = templates
        keys = templates.keys_of(field)
        kinds = [kind for kind in _KINDS if kind in keys]
        if len(kinds) > 1:
            message = f"A part cannot have both “{kinds[0]}” and “{kinds[1]}”."
            field.error(message, "Make them two parts, in a row, a column or an overlay.")
        self._kind = kinds[0] if kinds else None
        self._content = keys[kinds[0]] if kinds else field
        self._children = [
            _Part(child, templates)
            for child in (self._content.items() if self._kind in CONTAINERS else ())
        ]
        # The fields that `for`, `if` and `unless` name, each with where it is named
        self._tests = {key: (keys[key].word() or "", keys[key]) for key in _TESTS if key in keys}
        bindings = keys["with"].entries() if "with" in keys else ()
        self._bindings = {field_name(key.word() or ""): value for key, value in bindings}
        self._settings = {
            key: own for key, own in keys.items() if key in templates.settings.readers
        }

        self._read_by_settings = _fields_of(list(self._settings.values()))
        leaf = [self._content] if self._kind in LEAVES else []
        self.reads: tuple[str, ...] = tuple(
            {
                *self._read_by_settings,
                *_fields_of([*leaf, *self._bindings.values()]),
                *(field_name(name) for name, _ in self._tests.values()),
                *(name for child in self._children for name in child.reads),
            }
        )
        self._boxes: dict[tuple[object, ...], tuple[Box, ...]] = {}
        self._makers: dict[tuple[object, ...], Maker] = {}

    def boxes(self, scope: Scope) -> tuple[Box, ...]:
        """Makes this part's box: none if its condition fails, and several if it repeats."""
        if "for" not in self._tests:
            return self._remembered(scope)
        name, field = self._tests["for"]
        items = look_up(name, scope, field)
        if isinstance(items, int):
            return self._remembered(scope) * items
        return tuple(box for item in items or () for box in self._remembered(scope | dict(item)))

    def _remembered(self, scope: Scope) -> tuple[Box, ...]:
        key = tuple(map(scope.get, self.reads))
        if (boxes := self._boxes.get(key)) is None:
            box = self._make(scope)
            boxes = self._boxes[key] = (box,) if box else ()
        return boxes

    def _make(self, scope: Scope) -> Box | None:
        slots = self._templates.slots
        for test, (name, field) in self._tests.items():
            if test != "for" and bool(look_up(name, scope, field)) != (test == "if"):
                return None
        if self._bindings:
            bound = {name: slots.value(own, scope) for name, own in self._bindings.items()}
            scope = scope | scope_of(bound)
        if self._kind in LEAVES:
            return self._maker(scope)(slots.value(self._content, scope))
        return self._maker(scope)(tuple([b for part in self._children for b in part.boxes(scope)]))

    def _maker(self, scope: Scope) -> Maker:
        key = tuple(map(scope.get, self._read_by_settings))
        if key not in self._makers:
            templates, values = self._templates, {"color": self._templates.ink}
            for name, field in self._settings.items():
                typed = templates.slots.filled(field, scope) if slots_in(field.node) else field
                if (value := templates.settings.read(name, typed)) is not None:
                    values[field_name(name)] = value
            self._makers[key] = maker(self._kind, values, templates.look.emblems)
        return self._makers[key]


def _fields_of(values: Sequence[Field]) -> tuple[str, ...]:
    return tuple({name for value in values for name in fields_in(value.node)})
