"""The English words that a language translates, in trees of the shape that its own have."""

import json
import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, cast

import yaml

from generator.languages.language import PHRASES, Words
from generator.resources import CARD_DATA, read_data

WordPath = tuple[str, ...]

_WORD_KEYS = ("title", "story", "cooperate", "defect", "note", "label", "text")
SCENARIO_KEYS = ("title", "cooperate", "defect", "wordings", "slots")


def original_phrases() -> dict[str, Words]:
    return {file.stem: read_data(file) for file in sorted(PHRASES.glob("*.yaml"))}


@cache
def source_files() -> dict[str, Path]:
    files = [*CARD_DATA.glob("*.yaml"), *sorted(CARD_DATA.glob("presets/*.yaml"))]
    return {file.stem: file for file in files if "game" in read_data(file)}


@cache
def original_sources() -> dict[str, Words]:
    """A title that is the game's own is left out, since a phrase gives it."""
    sources: dict[str, Any] = {}
    for name, file in source_files().items():
        for path, node in word_nodes(compose(file.read_text("utf-8"))):
            if path != ("title",) or not has_usual_title(read_data(file)):
                parent = sources.setdefault(name, {})
                for key in path[:-1]:
                    parent = parent.setdefault(key, {})
                parent[path[-1]] = node.value
    return sources


def has_usual_title(source: Words) -> bool:
    return bool(source["title"] == read_data(PHRASES / f"{source['game']}.yaml")["title"])


def unit_of(source: Words) -> str | None:
    unit = source.get("unit")
    return unit["one"] if isinstance(unit, dict) else unit


def original_units() -> list[str]:
    """Lists the units that the built-in sources count in, a game's standard one first."""
    sources = sorted(source_files().items(), key=lambda own: own[0] != read_data(own[1])["game"])
    units = (unit_of(read_data(file)) for _, file in sources)
    return list(dict.fromkeys(filter(None, units)))


def original_scenarios() -> dict[str, Words]:
    return {
        file.stem: {
            scenario["title"]: {key: scenario[key] for key in SCENARIO_KEYS if key in scenario}
            for scenario in read_data(file)["scenarios"]
        }
        for file in sorted(CARD_DATA.glob("scenarios/*.yaml"))
    }


def compose(text: str) -> yaml.Node:
    return cast(yaml.Node, yaml.compose(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


def word_nodes(node: yaml.Node, path: WordPath = ()) -> Iterator[tuple[WordPath, yaml.Node]]:
    """Finds the words in a built-in source. An item of a list goes by its English title."""
    if isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            yield from word_nodes(value, (*path, key.value))
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            pairs = item.value if isinstance(item, yaml.MappingNode) else []
            if title := next((value.value for key, value in pairs if key.value == "title"), None):
                yield from word_nodes(item, (*path, title))
    elif path[-1] in _WORD_KEYS or path[0] == "phrases":
        yield path, node


def as_key(key: str) -> str:
    return key if re.fullmatch(r"\w+([ .-]\w+)*", key) else as_yaml(key)


def as_yaml(value: object) -> str:
    """Writes a value on one line, with any space that is not a plain one spelt out."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{as_key(k)}: {as_yaml(own)}" for k, own in value.items()) + "}"
    text = json.dumps(value, ensure_ascii=False)
    return "".join(f"\\u{ord(c):04x}" if c.isspace() and c != " " else c for c in text)
