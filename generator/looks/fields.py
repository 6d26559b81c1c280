"""The values that a template is filled with, and the `{slots}` that name them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from generator.diagnostics import Located, Place, did_you_mean, located, shorten
from generator.formats.fields import Field
from generator.formats.nodes import Node
from generator.text.phrases import Phrases

# Each value comes with the place where a user typed it. Parts are remembered by their values, and
# this keeps apart two cards that say the same, so that an error names the right one.
Value = tuple[Any, Place | None]
Scope = dict[str, Value]

_SLOT = re.compile(r"\{([\w.-]+)\}")


def scope_of(fields: Mapping[str, Any]) -> Scope:
    """Makes fields hashable. A list holds the fields of each item of a repeated part."""
    scope: Scope = {}
    for name, own in fields.items():
        if type(own) is list:
            scope[name] = tuple([tuple(scope_of(item).items()) for item in own]), None
        else:
            scope[name] = own, own.place if type(own) is Located else None
    return scope


def field_name(typed: str) -> str:
    """Templates write hyphens where Python writes underscores."""
    return typed.replace("-", "_")


def look_up(name: str, scope: Scope, field: Field) -> Any:
    """Gives a field's value, or reports at `field` that the template has no such field."""
    if (value := scope.get(field_name(name))) is None:
        known = (own.replace("_", "-") for own in scope)
        field.error(f"There is no field “{shorten(name)}” here.", did_you_mean(name, known, 40))
        return None
    return value[0]


def fields_in(node: Node) -> Iterable[str]:
    """Lists the fields that the slots in a value name."""
    return [field_name(name) for name in slots_in(node) if "." not in name]


def slots_in(node: Node) -> list[str]:
    if isinstance(node.value, str):
        return _SLOT.findall(node.value)
    inside = node.value.values() if isinstance(node.value, dict) else node.value
    return [name for item in inside for name in slots_in(item)]


class Slots:
    """Fills the slots in a template's values. A name with a dot in it is the key of a phrase."""

    def __init__(self, phrases: Phrases) -> None:
        self._phrases = phrases

    def value(self, field: Field, scope: Scope) -> Any:
        """Gives text, or for a lone slot whatever its field holds."""
        text = field.node.value
        if not isinstance(text, str):
            return field.word()  # which reports it
        if slot := _SLOT.fullmatch(text):
            return self._named(slot[1], scope, field)
        pieces = _SLOT.split(text)
        pieces[1::2] = values = [self._named(name, scope, field) for name in pieces[1::2]]
        text = "".join(str(piece) for piece in pieces if piece is not None)
        typed = next((value for value in values if isinstance(value, Located)), None)
        return text if typed is None else located(text, typed.place)

    def filled(self, field: Field, scope: Scope) -> Field:
        """Gives the setting as it would be with each slot's value typed in its place."""

        def fill(node: Node) -> Node:
            if isinstance(node.value, list):
                return replace(node, value=list(map(fill, node.value)))
            if isinstance(node.value, dict):
                return replace(node, value={key: fill(own) for key, own in node.value.items()})
            value = self.value(replace(field, node=node), scope)
            return replace(node, value=as_text(value))

        return replace(field, node=fill(field.node))

    def _named(self, name: str, scope: Scope, field: Field) -> Any:
        return self._phrases(name) if "." in name else look_up(name, scope, field)


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else "" if value is None else str(value)
