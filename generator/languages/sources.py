"""Puts a language's words into a built-in source, whose numbers and comments stay as they are."""

from pathlib import Path
from typing import Any

import yaml

from generator.languages.language import Language
from generator.languages.messages import fill
from generator.languages.originals import as_yaml, compose, has_usual_title, unit_of, word_nodes
from generator.resources import read_data


def translated_source(file: Path, language: Language, named: str) -> tuple[str, list[str]]:
    """Returns the file's text in this language, and the names of the words that stayed English.

    `named` is the value to give the key `language`.
    """
    text, source = file.read_text("utf-8"), read_data(file)
    root, missing = compose(text), []
    top = {key.value: node for key, node in root.value}
    key = f"language: {as_yaml(named) if language.file else language.code}"
    changes = {top["game"]: f"{source['game']}\n{key}"}
    for path, node in word_nodes(root):
        words: Any = language.words("sources").get(file.stem, {})
        for step in path:
            words = words and words.get(step)
        name = ".".join(("sources", file.stem, *path))
        if not words and path == ("title",) and has_usual_title(source):
            words = language.words("phrases", source["game"]).get("title")
            name = f"{source['game']}.title"
        if words:
            changes[node] = as_yaml(
                words if path[0] == "phrases" or isinstance(words, str) else fill(words, {})
            )
        else:
            missing.append(name)
    if unit := language.words("units").get(unit_of(source) or ""):
        icon = source["unit"].get("icon") if isinstance(source["unit"], dict) else None
        one = as_yaml(fill(unit, {"count": 1}, language.plurals))
        changes[top["unit"]] = f"{{one: {one}, icon: {icon}}}" if icon else one
    return _changed(text, changes), missing


def _changed(text: str, changes: dict[yaml.Node, str]) -> str:
    for node in sorted(changes, key=lambda node: -node.start_mark.index):
        text = text[: node.start_mark.index] + changes[node] + text[node.end_mark.index :]
    return text
