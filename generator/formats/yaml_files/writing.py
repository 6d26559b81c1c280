"""Writes YAML as a person would: short things on one line, quotes only where needed.

PyYAML's emitter can do neither selectively, and takes ten times as long.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from generator.formats.text import tidy
from generator.formats.yaml_files.faults import quoted

_INDENT = "  "
_LONGEST_INLINE = 80
# Plain to every YAML reader: it starts like a word, or like the reward “4 Diplomat”.
_PLAIN = re.compile(r"(?:[^\W\d_]|\d+ [^\W\d_])[^:#]*(?<! )")
_NOT_IN_BRACKETS = re.compile(r"[][{},?]")
_RESERVED = frozenset(("y", "n", "yes", "no", "on", "off", "true", "false", "null"))


def yaml_text(keys: Mapping[str, Any]) -> str:
    return "\n".join(_block(keys, "")) + "\n"


def inline(value: Any, in_brackets: bool = True) -> str:
    if isinstance(value, str):
        plain = _PLAIN.fullmatch(value) and value.isprintable() and value.lower() not in _RESERVED
        needs_quotes = not plain or (in_brackets and _NOT_IN_BRACKETS.search(value))
        return quoted(value) if needs_quotes else str(value)
    if isinstance(value, list):
        return f"[{', '.join(map(inline, value))}]"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{_key(key)}: {inline(item)}' for key, item in value.items())}}}"
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _key(key: str) -> str:
    return key if key.isdecimal() else inline(key)


def _block(mapping: Mapping[str, Any], indent: str) -> Iterator[str]:
    deeper = indent + _INDENT
    for key, value in mapping.items():
        head = f"{indent}{_key(key)}:"
        if isinstance(value, str) and "\n" in value and value == tidy(value, keep_lines=True):
            yield f"{head} |-"
            yield from (deeper + line for line in value.split("\n"))
        elif isinstance(value, list) and value and isinstance(value[0], dict):
            yield head
            yield from _items(value, deeper)
        elif isinstance(value, dict) and (not indent or len(inline(value)) > _LONGEST_INLINE):
            yield head
            yield from _block(value, deeper)
        else:
            yield f"{head} {inline(value, in_brackets=False)}"


def _items(items: list[dict[str, Any]], indent: str) -> Iterator[str]:
    for index, item in enumerate(items):
        if any(isinstance(value, dict) for value in item.values()):
            first, *rest = _block(item, indent + _INDENT)
            yield from [""] * bool(index)
            yield f"{indent}- {first.lstrip()}"
            yield from rest
        else:
            yield f"{indent}- {inline(item)}"
