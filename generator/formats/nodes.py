"""The tree that every file format is read into, and the plain values that it is written from."""

from dataclasses import dataclass
from typing import Any

Keys = dict[str, Any]  # text, numbers, lists and more keys


@dataclass(slots=True, eq=False)
class Node:
    """Text as typed, a list, or a mapping (in which a key may occur twice)."""

    value: "Value"
    line: int
    cell: str = ""  # in a spreadsheet: row 4, column C
    shown: str = ""  # in a spreadsheet: a number as its format shows it, for printing
    cut_off: str = ""  # in YAML: a comment that looks like the rest of this text
    reused: bool = False  # in YAML: an alias refers to this


Value = str | list[Node] | dict[Node, Node]


def present(**values: Any) -> Keys:
    """Leaves out the keys that have nothing to say. 0 and False do say something."""
    return {key: value for key, value in values.items() if value or value == 0}
