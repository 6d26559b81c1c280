"""Saves what `new` makes. It never touches a file that is already there."""

import os
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from generator.building.saving import save
from generator.diagnostics import Diagnostic, failure


class NewFile(NamedTuple):
    schema: Path | None  # if one was written beside it
    warnings: tuple[Diagnostic, ...]


def refuse_if_taken(path: Path) -> None:
    if os.path.lexists(path):
        raise failure(f"{path} already exists.", "Choose another name, or delete it first.")


def save_new(path: Path, content: bytes, schema: Path | None, inputs: Collection[Path]) -> NewFile:
    """With `schema`, the file's first line names that, and a copy goes beside it for editors."""
    files, copy = {path.name: content}, None
    if schema:
        files[path.name] = f"# yaml-language-server: $schema={schema.name}\n".encode() + content
        if not os.path.lexists(path.with_name(schema.name)):
            copy = path.with_name(schema.name)
            files[schema.name] = schema.read_bytes()
    return NewFile(copy, tuple(save(path.parent, files.items(), inputs).warnings))
